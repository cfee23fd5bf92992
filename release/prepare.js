// npm builds a git dependency with `prepare`. pnpm builds one with `prepack`, but also runs
// `prepare` at each install in a contributor's checkout, where nothing needs building.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

if (!existsSync('node_modules/.pnpm')) execSync('npm run prepack', { stdio: 'inherit' });
