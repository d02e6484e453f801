import jsQR from 'jsqr';

/** Reads the page's QR code from a screenshot, as a camera would. */
export async function readQrCode(page) {
  const png = await page.getByRole('img', { name: /^Código QR/ }).screenshot();
  const { pixels, width, height } = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
      canvas.drawImage(image, 0, 0);
      const { data, width, height } = canvas.getImageData(0, 0, image.width, image.height);
      return { pixels: data, width, height };
    },
    [...png],
  );
  // The reader would make out black on dark grey, and a camera would not.
  const stark = Uint8ClampedArray.from(pixels, (value) => (value < 128 ? 0 : 255));
  return jsQR(stark, width, height, { inversionAttempts: 'dontInvert' })?.data;
}
