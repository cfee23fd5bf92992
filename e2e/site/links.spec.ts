import { test } from '@playwright/test';
import { walkDemoLinks } from '../pages/demos';
import { serveBuilt } from '../support/site';

test('the built demos link to each other as sibling folders under any path', async ({ page }) => {
  const site = await serveBuilt(['react', 'vanilla', 'vue']);
  try {
    const urlOf = (demo: string) => `${site.url}${demo}/`;
    await walkDemoLinks(page, urlOf);
  } finally {
    await site.close();
  }
});
