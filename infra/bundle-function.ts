import { execSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import * as z from 'zod';
import { entryPath, type FunctionName } from '../lambdas/functions.ts';

const MODULES = fileURLToPath(new URL('../node_modules', import.meta.url));
const SHARP_FOR_LAMBDA = ['@img/sharp-linux-x64', '@img/sharp-libvips-linux-x64'];

const manifestSchema = z.object({
  version: z.string(),
  dependencies: z.record(z.string(), z.string()),
});

/** sharp is native, so it goes beside the bundle, in Lambda's build rather than this machine's. */
function addSharp(folder: string): void {
  const manifest = readFileSync(join(MODULES, 'sharp', 'package.json'), 'utf8');
  const { version, dependencies } = manifestSchema.parse(JSON.parse(manifest));
  if (!SHARP_FOR_LAMBDA.every((name) => existsSync(join(MODULES, name)))) {
    const platform = '--os=linux --cpu=x64 --libc=glibc';
    execSync(`npm install --prefix . --no-save --ignore-scripts ${platform} sharp@${version}`, {
      cwd: folder,
    });
    return;
  }
  for (const name of ['sharp', ...SHARP_FOR_LAMBDA, ...Object.keys(dependencies)]) {
    const nested = join(MODULES, 'sharp', 'node_modules', name);
    const source = existsSync(nested) ? nested : join(MODULES, name);
    cpSync(source, join(folder, 'node_modules', name), { recursive: true });
  }
}

/** One file with the SDK in it, so that what is deployed is what was tested. */
export function bundleFunction(name: FunctionName, folder: string): void {
  const { metafile } = buildSync({
    entryPoints: [entryPath(name)],
    outfile: join(folder, 'index.mjs'),
    bundle: true,
    platform: 'node',
    target: 'node20',
    format: 'esm',
    mainFields: ['module', 'main'],
    // Names are kept, since logs give an error's class and stack.
    minifyWhitespace: true,
    minifySyntax: true,
    external: ['sharp'],
    // Bundled CommonJS still calls `require` for Node's own modules.
    banner: {
      js: "import { createRequire as createBundleRequire } from 'node:module'; const require = createBundleRequire(import.meta.url);",
    },
    metafile: true,
    logLevel: 'error',
  });
  const imports = Object.values(metafile.outputs).flatMap((output) => output.imports);
  if (imports.some(({ path }) => path === 'sharp')) addSharp(folder);
}
