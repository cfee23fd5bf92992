// Builds every package and writes its tarball to tarballs/.
import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { PACKAGES, ROOT, tarballOf, TARBALLS } from './workspace.js';

rmSync(TARBALLS, { recursive: true, force: true });
const command = `pnpm --filter "./packages/*" pack --pack-destination "${TARBALLS}"`;
const { status } = spawnSync(command, { cwd: ROOT, shell: true, stdio: 'inherit' });
if (status !== 0) process.exit(1);
console.log(['', 'Ready for npm install:', ...PACKAGES.map(tarballOf)].join('\n'));
