import type { Face } from '../../src/engine/cards';
import {
  CARD_ASPECT_RATIO,
  hasPortrait,
  getSuitColour,
  getFaceGlyphs,
  CARD_BACKGROUND,
  PORTRAIT_BOX,
  MIN_FULL_FACE_WIDTH,
} from './design';
import { getPortraitUrl } from './face';

/** Rasterizes `face` at `width` CSS pixels, so that the cascade can draw it repeatedly. */
export async function createCardSprite(face: Face, width: number, fourColour: boolean): Promise<HTMLCanvasElement> {
  const canvas = document.createElement('canvas');
  canvas.width = Math.round(width * devicePixelRatio);
  canvas.height = Math.round(canvas.width * CARD_ASPECT_RATIO);
  const context = canvas.getContext('2d');
  if (!context) return canvas;
  context.scale(canvas.width / 100, canvas.height / 140);
  context.fillStyle = CARD_BACKGROUND;
  context.strokeStyle = 'rgb(0 0 0 / 45%)';
  context.roundRect(0.5, 0.5, 99, 139, 7);
  context.fill();
  context.stroke();

  const simpleFace = width < MIN_FULL_FACE_WIDTH;
  if (hasPortrait(face, simpleFace)) {
    const portrait = Object.assign(new Image(), { src: getPortraitUrl(face) });
    const drawPortrait = () =>
      context.drawImage(portrait, PORTRAIT_BOX.x, PORTRAIT_BOX.y, PORTRAIT_BOX.width, PORTRAIT_BOX.height);
    await portrait.decode().then(drawPortrait, () => undefined);
  }
  context.fillStyle = context.strokeStyle = getSuitColour(face.suit, fourColour);
  context.lineCap = context.lineJoin = 'round';
  for (const { path, x, y, scale, stroke } of getFaceGlyphs(face, simpleFace)) {
    context.save();
    context.transform(scale, 0, 0, scale, x, y);
    context.lineWidth = stroke ?? 0;
    if (stroke) context.stroke(new Path2D(path));
    else context.fill(new Path2D(path));
    context.restore();
  }
  return canvas;
}
