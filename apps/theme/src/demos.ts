/** The demos, the arcade first. `href` leads from any demo's front page to a sibling folder. */
export const DEMOS = [
  { name: 'react', label: 'React arcade', href: '../react/', port: 5173 },
  { name: 'vanilla', label: 'Vanilla classics', href: '../vanilla/', port: 5174 },
  { name: 'vue', label: 'Vue Scramble', href: '../vue/', port: 5175 },
] as const;
