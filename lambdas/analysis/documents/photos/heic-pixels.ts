import type { MainModule } from 'libheif-js/libheif-wasm/libheif.js';
import * as z from 'zod';
import { LIMITS } from '../../../../shared/limits.ts';
import { ok, type Result } from '../../../../shared/problem.ts';
import type { Size } from '../layout/piece.ts';
import { corruptFile, imageTooLarge } from '../refusals.ts';

const decodedSchema = z.object({
  channels: z.tuple([
    z.object({
      data: z.instanceof(Uint8Array),
      stride: z.number(),
      width: z.number(),
      height: z.number(),
    }),
  ]),
});

/** Red, green and blue bytes. */
interface Pixels extends Size {
  data: Uint8Array;
}

/** Decodes an iPhone's photo, which sharp cannot, and lends its pixels to `use` without a copy. */
export async function withHeicPixels<Value>(
  bytes: Uint8Array,
  use: (pixels: Pixels) => Promise<Value>,
): Promise<Result<Value>> {
  const heif = await createDecoder();
  try {
    const context = heif.heif_context_alloc();
    const { code } = heif.heif_context_read_from_memory(context, bytes);
    if (code !== heif.heif_error_code.heif_error_Ok) return corruptFile('image');

    const handle = heif.heif_js_context_get_primary_image_handle(context);
    const pixels =
      heif.heif_image_handle_get_width(handle) * heif.heif_image_handle_get_height(handle);
    if (pixels > LIMITS.imagePixels) return imageTooLarge(pixels);

    const decoded: unknown = await heif.heif_js_decode_image2(
      handle,
      heif.heif_colorspace.heif_colorspace_RGB,
      heif.heif_chroma.heif_chroma_interleaved_RGB,
    );
    const [{ data, stride, width, height }] = decodedSchema.parse(decoded).channels;
    // libheif pads its rows, and sharp wants them end to end.
    for (let row = 1; row < height; row++) {
      data.copyWithin(row * width * 3, row * stride, row * stride + width * 3);
    }
    return ok(await use({ data: data.subarray(0, width * height * 3), width, height }));
  } catch {
    return corruptFile('image');
  }
}

/** WebAssembly memory never shrinks, so each photo gets a decoder that is dropped afterwards. */
async function createDecoder(): Promise<MainModule> {
  const { default: createLibheif } = await import('libheif-js/libheif-wasm/libheif-bundle.js');
  // It reads `__dirname` as it starts and never uses it. An ES module bundle has none.
  Reflect.set(globalThis, '__dirname', '.');
  try {
    return createLibheif();
  } finally {
    Reflect.deleteProperty(globalThis, '__dirname');
  }
}
