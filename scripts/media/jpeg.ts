// A JPEG is a row of segments, and its metadata has segments of its own. Changing only those keeps
// every pixel, which saving the picture again would not.
const [app0, app1, app2, app14, startOfScan, endOfImage, comment] = [
  0xe0, 0xe1, 0xe2, 0xee, 0xda, 0xd9, 0xfe,
];

function segment(marker: number, ...parts: Buffer[]) {
  const length = 2 + parts.reduce((sum, part) => sum + part.length, 0);
  return Buffer.concat([Buffer.of(0xff, marker, length >> 8, length & 0xff), ...parts]);
}

/** Exif with one tag, which says how the picture is turned. */
const orientationOnly = (orientation: number) =>
  segment(
    app1,
    Buffer.from('Exif\0\0MM\0*'),
    Buffer.of(0, 0, 0, 8, 0, 1, 0x01, 0x12, 0, 3, 0, 0, 0, 1, 0, orientation, 0, 0, 0, 0, 0, 0),
  );

const iccName = Buffer.from('ICC_PROFILE\0');

/** Of the metadata, only what says how to read the colours is needed. */
function isNeeded(marker: number, bytes: Buffer) {
  if (marker === app2) return bytes.subarray(4, 4 + iccName.length).equals(iccName);
  return marker === app0 || marker === app14 || (marker !== comment && (marker & 0xf0) !== app0);
}

/** In a scan's data, 0xFF is followed only by zero or a restart marker. */
function endOfScan(jpeg: Buffer, from: number) {
  for (let at = jpeg.indexOf(0xff, from); at !== -1; at = jpeg.indexOf(0xff, at + 1)) {
    const next = jpeg[at + 1] ?? 0;
    if (next !== 0 && (next & 0xf8) !== 0xd0) return at;
  }
  return jpeg.length;
}

/** Also drops what follows the picture, where phones put a depth map or a short video. */
export function withoutMetadata(jpeg: Buffer, orientation = 1) {
  const kept: Buffer[] = [];
  for (let at = 2; at + 4 <= jpeg.length && jpeg[at + 1] !== endOfImage;) {
    const marker = jpeg[at + 1] ?? 0;
    if (jpeg[at] !== 0xff || marker === 0xff) {
      at += 1;
      continue;
    }
    const afterHeader = at + 2 + jpeg.readUInt16BE(at + 2);
    const end = marker === startOfScan ? endOfScan(jpeg, afterHeader) : afterHeader;
    if (isNeeded(marker, jpeg.subarray(at, end))) kept.push(jpeg.subarray(at, end));
    at = end;
  }
  if (orientation > 1) kept.splice(kept[0]?.[1] === app0 ? 1 : 0, 0, orientationOnly(orientation));
  return Buffer.concat([jpeg.subarray(0, 2), ...kept, Buffer.of(0xff, endOfImage)]);
}

/** Says which colours the numbers stand for. Sharp can only convert to a profile, not name one. */
export const withProfile = (jpeg: Buffer, icc: Buffer) =>
  Buffer.concat([
    jpeg.subarray(0, 2),
    segment(app2, iccName, Buffer.of(1, 1), icc),
    jpeg.subarray(2),
  ]);
