import { test } from '@playwright/test';
import { walkDemoLinks } from '../pages/demos';
import { urlOf } from '../support/site';

test('the built demos link to each other as sibling folders under any path', async ({ page }) => {
  await walkDemoLinks(page, urlOf);
});
