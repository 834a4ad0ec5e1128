import { css, html, type TemplateResult } from 'lit';
import { formatList } from '../../../src/language/format';
import { t } from '../../../src/language/message';
import { formatPointCount } from '../../../src/language/names';
import type { DuelSide } from '../../../src/protocol/duel';
import type { PileView } from '../../../src/protocol/piles';

export function renderDuelStrip(sides: readonly DuelSide[], piles: readonly PileView[]): TemplateResult {
  const cardCount = piles.flatMap((pile) => pile.cards).length;
  const renderSide = (side: DuelSide) => {
    const cardsUp = t`{count, plural, one {# card up} other {# cards up}} ${{ count: side.cardsUp }}`;
    const facts = formatList([formatPointCount(side.points), cardsUp, side.note]);
    return html`<div>
      <p><b>${t`{label}: ${{ label: side.name }}`}</b> ${facts}</p>
      <div class="meter" aria-hidden="true"><i .style=${`width:${(100 * side.cardsUp) / cardCount}%`}></i></div>
    </div>`;
  };
  return html`<section class="duel" aria-label=${t`Progress of the duel`}>${sides.map(renderSide)}</section>`;
}

export const duelStyles = css`
  .duel {
    display: flex;
    gap: 16px;
    padding: 4px 10px 6px;
    border-bottom: 1px solid var(--rule);
  }
  .duel > div {
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    justify-content: space-between;
    min-width: 0;
  }
  .duel p {
    margin: 0 0 3px;
    line-height: 18px;
    overflow-wrap: anywhere;
  }
  .meter {
    height: 4px;
    border-radius: 2px;
    background: rgb(128 128 128 / 30%);
  }
  .meter i {
    display: block;
    height: 100%;
    border-radius: inherit;
    background: var(--vscode-charts-blue);
  }
  .duel > div + div i {
    background: var(--vscode-charts-orange);
  }
  @media (max-width: 519px) {
    .duel p {
      min-height: 36px;
    }
    .duel b {
      display: block;
    }
  }
  @media (max-height: 339px) {
    .duel {
      gap: 2px 6px;
      padding: 2px 6px;
      font-size: 11px;
    }
    .duel p {
      min-height: 26px;
      margin-bottom: 1px;
      line-height: 13px;
    }
  }
`;
