'use client';

export { useGame } from './use-game';
export { useListener } from './use-listener';
export { useSnapshot } from './use-snapshot';
