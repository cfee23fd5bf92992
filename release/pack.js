// Builds every package and writes its tarball to tarballs/.
import { execSync } from 'node:child_process';
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, TARBALLS } from './workspace.js';

rmSync(TARBALLS, { recursive: true, force: true });
execSync(`pnpm --filter "./packages/*" pack --pack-destination "${TARBALLS}"`, {
  cwd: ROOT,
  stdio: ['ignore', 'pipe', 'inherit'],
  encoding: 'utf8',
});
for (const file of readdirSync(TARBALLS)) console.log(join(TARBALLS, file));
