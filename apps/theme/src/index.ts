export * from './demos';
export * from './fit';
export * from './keys';
export * from './timing';
export * from './wording';
