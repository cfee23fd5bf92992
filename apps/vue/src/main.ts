import '@parlour/theme/theme.css';
import { createApp } from 'vue';
import WordScramble from './WordScramble.vue';

createApp(WordScramble).mount('#app');
