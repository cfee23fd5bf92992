import type { Page } from '@playwright/test';

/**
 * Call this before opening a page. It returns a function that reports the page's pending timers,
 * and the listeners on its window, its document and, with `deep`, every element.
 */
export async function trackLeftovers(page: Page, { deep = false } = {}) {
  await page.addInitScript(() => {
    const pending = new Set<unknown>();
    const { setTimeout, setInterval, clearTimeout } = window;
    const clear = (id?: number) => (pending.delete(id), clearTimeout(id));
    Object.assign(window, {
      pendingTimers: pending,
      clearTimeout: clear,
      clearInterval: clear,
      setTimeout(callback: () => void, ms?: number) {
        const id = setTimeout(() => (pending.delete(id), callback()), ms);
        pending.add(id);
        return id;
      },
      setInterval(callback: () => void, ms?: number) {
        const id = setInterval(callback, ms);
        pending.add(id);
        return id;
      },
    });
  });
  const browser = await page.context().newCDPSession(page);

  async function listenersOn(expression: string) {
    const { result } = await browser.send('Runtime.evaluate', { expression, objectGroup: 'test' });
    const { listeners } = await browser.send('DOMDebugger.getEventListeners', {
      objectId: result.objectId!,
      depth: deep ? -1 : 1,
    });
    // Playwright's injected script has listeners of its own.
    const injected = listeners.find(({ type }) => type.startsWith('__playwright'))?.scriptId;
    return listeners.filter(({ scriptId }) => scriptId !== injected).map(({ type }) => type);
  }

  return async () => ({
    timers: await page.evaluate(() => Reflect.get(window, 'pendingTimers').size as number),
    listeners: [...(await listenersOn('window')), ...(await listenersOn('document'))].sort(),
  });
}
