// release/installs/react-18.js runs this file on React 18 too, so it imports packages by name.
import { useGame, useListener } from '@parlour/react';
import { createSimonGame } from '@parlour/simon';
import { renderToString } from 'react-dom/server';
import { expect, test, vi } from 'vitest';

test('with no DOM at all, the hooks render without a warning', () => {
  const warn = vi.spyOn(console, 'error');
  function Simon() {
    const [{ status }, game] = useGame(() => createSimonGame());
    useListener(game, 'simon:ended', () => {});
    return status;
  }
  expect(renderToString(<Simon />)).toBe('idle');
  expect(warn).not.toHaveBeenCalled();
});
