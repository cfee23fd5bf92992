<script setup lang="ts">
import { createScrambleGame, englishWords } from '@parlour/scramble';
import { ignoreStrayEnter, scrambleText, tilesLabel } from '@parlour/theme';
import { computed, nextTick, onMounted, onUnmounted, shallowRef, useTemplateRef } from 'vue';

const game = createScrambleGame({ words: englishWords, wordCount: 10 });

// These two lines are the whole adapter. Snapshots are immutable, so a shallow ref is enough.
const snapshot = shallowRef(game.getSnapshot());
onUnmounted(game.subscribe((next) => (snapshot.value = next)));

const textBox = useTemplateRef('textBox');
const dialog = useTemplateRef('dialog');

const stats = computed(() => {
  const { wordNumber, totalWords, points, strikes, maxStrikes, passesLeft } = snapshot.value;
  return {
    Word: `${wordNumber}/${totalWords}`,
    Points: points,
    Strikes: `${strikes}/${maxStrikes}`,
    'Passes left': passesLeft,
  };
});

const feedback = computed(() => {
  const { lastResult, strikes, history } = snapshot.value;
  if (lastResult === null) return scrambleText.prompt;
  if (lastResult === 'incorrect') return scrambleText.incorrect(strikes);
  return scrambleText[lastResult](history.at(-1)?.word ?? '');
});

const announcement = computed(() => {
  const { status, lastResult, wordNumber, tiles } = snapshot.value;
  if (status !== 'playing' || lastResult === 'incorrect') return feedback.value;
  return `${feedback.value} ${scrambleText.presented(wordNumber, tiles)}`;
});

const summary = computed(() => {
  const { points, totalWords, history } = snapshot.value;
  const unsolved = history.find(({ outcome }) => outcome === 'unsolved');
  return scrambleText.summary(points, totalWords, unsolved?.word ?? null);
});

/** Empties and focuses the text box, and returns what it held. */
function takeText(): string {
  if (!textBox.value) return '';
  const text = textBox.value.value;
  textBox.value.value = '';
  textBox.value.focus();
  return text;
}

function start(): void {
  dialog.value?.close();
  // After a click in the dialog, Chromium hands back the focus without the caret.
  textBox.value?.blur();
  takeText();
  game.start();
}

function pass(): void {
  takeText();
  game.pass();
}

onUnmounted(game.on('scramble:ended', () => nextTick(() => dialog.value?.showModal())));
onMounted(start);
</script>

<template>
  <main class="game" @keydown="ignoreStrayEnter">
    <div class="game-head">
      <h1>Word Scramble</h1>
      <p class="hint">Put ten words back in order. Three wrong guesses end the game.</p>
      <dl class="stats">
        <div v-for="(value, label) in stats" :key="label" class="stat">
          <dt>{{ label }}</dt>
          <dd>{{ value }}</dd>
        </div>
      </dl>
    </div>

    <div class="table">
      <div class="scramble">
        <div class="rack">
          <div
            id="tiles"
            :key="snapshot.tiles.join('')"
            class="tiles"
            role="img"
            lang="en"
            :aria-label="tilesLabel(snapshot.tiles)"
            :style="{ '--length': snapshot.tiles.length }"
          >
            <span v-for="(tile, index) in snapshot.tiles" :key="index" class="tile">{{
              tile
            }}</span>
          </div>
        </div>
        <p class="feedback" :data-result="snapshot.lastResult">{{ feedback }}</p>
        <form class="guess" @submit.prevent="game.guess(takeText())">
          <input
            ref="textBox"
            class="input"
            aria-label="Your guess"
            aria-describedby="tiles"
            placeholder="Your guess"
            autocomplete="off"
            autocorrect="off"
            autocapitalize="none"
            spellcheck="false"
            enterkeyhint="go"
            maxlength="40"
          />
          <button class="button is-primary">Guess</button>
        </form>
      </div>
    </div>

    <div class="game-foot">
      <div class="actions">
        <button
          class="button"
          :disabled="snapshot.status !== 'playing' || snapshot.passesLeft === 0"
          @click="pass"
        >
          Pass
        </button>
        <button class="button" @click="start">New Game</button>
      </div>
      <p class="hint">Type the word, then press <kbd>Enter</kbd>.</p>
    </div>

    <p class="visually-hidden" role="status">{{ announcement }}</p>

    <dialog ref="dialog" class="dialog" aria-labelledby="result" aria-describedby="summary">
      <h2 id="result">{{ scrambleText.title(snapshot.status) }}</h2>
      <p id="summary">{{ summary }}</p>
      <div class="actions">
        <button class="button is-primary" autofocus @click="start">Play Again</button>
      </div>
    </dialog>
  </main>
</template>
