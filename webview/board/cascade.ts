import type { PileView } from '../../src/protocol/piles';
import { createCardSprite } from '../cards/sprite';
import type { Layout } from './layout';

interface BouncingCard {
  readonly sprite: HTMLCanvasElement;
  x: number;
  y: number;
  readonly speedX: number;
  speedY: number;
}

const STEP_MS = 1000 / 60;
const STEPS_BETWEEN_CARDS = 17;

/**
 * Plays the win animation: the cards leave the foundations in turn and bounce, leaving trails, until `signal` aborts.
 */
export async function playCascade(
  canvas: HTMLCanvasElement,
  options: { piles: readonly PileView[]; layout: Layout; fourColour: boolean; hideCard: (card: number) => void },
  signal: AbortSignal,
): Promise<void> {
  const { cardWidth, cardHeight, cards } = options.layout;
  const { clientWidth: width, clientHeight: height } = canvas;
  canvas.width = width * devicePixelRatio;
  canvas.height = height * devicePixelRatio;
  const context = canvas.getContext('2d');
  context?.scale(devicePixelRatio, devicePixelRatio);

  const pendingCards = options.piles
    .flatMap((pile) => pile.cards)
    .sort((a, b) => (a.face?.rank ?? 0) - (b.face?.rank ?? 0));
  const scale = cardWidth / 100;
  let bouncingCards: BouncingCard[] = [];
  let simulationTime = performance.now();
  for (let step = 0; !signal.aborted && pendingCards.length + bouncingCards.length > 0; step++) {
    // A fixed time step gives the same trail at any refresh rate. Steps missed during a stall are skipped.
    simulationTime = Math.max(simulationTime + STEP_MS, performance.now() - 100);
    while (simulationTime > performance.now()) await new Promise(requestAnimationFrame);

    const card = step % STEPS_BETWEEN_CARDS === 0 ? pendingCards.pop() : undefined;
    const box = card && cards.get(card.id);
    if (card?.face && box) {
      const sprite = await createCardSprite(card.face, cardWidth, options.fourColour);
      const speedX = (Math.random() < box.x / width ? -1 : 1) * (4 + Math.random() * 6) * scale;
      bouncingCards.push({ sprite, x: box.x, y: box.y, speedX, speedY: -Math.random() * 9 * scale });
      options.hideCard(card.id);
    }
    for (const bouncingCard of bouncingCards) {
      bouncingCard.speedY += 0.75 * scale;
      bouncingCard.x += bouncingCard.speedX;
      bouncingCard.y = Math.min(bouncingCard.y + bouncingCard.speedY, height - cardHeight);
      if (bouncingCard.y === height - cardHeight) bouncingCard.speedY *= -0.78;
      context?.drawImage(
        bouncingCard.sprite,
        Math.round(bouncingCard.x),
        Math.round(bouncingCard.y),
        cardWidth,
        cardHeight,
      );
    }
    bouncingCards = bouncingCards.filter(({ x }) => x > -cardWidth && x < width);
  }
}
