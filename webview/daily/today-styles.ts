import { css } from 'lit';

export const todayStyles = css`
  .top .button {
    min-height: 30px;
    padding-inline: 14px;
  }
  .progress {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 12px;
    align-items: center;
  }
  .steps {
    display: flex;
    gap: 3px;
  }
  .steps i {
    width: 14px;
    height: 6px;
    border-radius: 3px;
    background: rgb(128 128 128 / 30%);
    forced-color-adjust: none;
  }
  .steps .done {
    background: var(--won-bright);
  }

  .card:hover {
    border-color: var(--vscode-focusBorder);
  }
  .card:focus-visible {
    outline-width: 2px;
  }
  .done svg {
    opacity: 0.4;
  }
  .badge {
    position: absolute;
    right: 8px;
    top: 8px;
    padding: 0 8px;
    border-radius: 10px;
    background: #1f2430;
    box-shadow: 0 0 0 1px rgb(255 255 255 / 55%);
    color: #fff;
    font-size: 12px;
    font-weight: 600;
    line-height: 20px;
  }
  .done .badge {
    background: #fff;
    color: #14603a;
  }
  .done .badge::before {
    display: inline-block;
    width: 4px;
    height: 8px;
    margin: 0 6px 1px 1px;
    border: solid;
    border-width: 0 2px 2px 0;
    content: '';
    transform: rotate(45deg);
  }

  .lower {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: 0 12px;
  }
  .lower > * {
    grid-column: span 2;
  }
  .puzzles {
    --across: 3;
    grid-column: span 3;
  }
  .streak {
    display: flex;
    gap: 12px;
    align-items: center;
    margin-bottom: 8px;
    padding-bottom: 10px;
    border-bottom: 1px solid var(--rule);
  }
  .streak b {
    display: block;
    font-weight: 600;
  }
  .streak .value {
    flex: none;
    min-width: 44px;
    padding: 0 8px;
    border-radius: 22px;
    background: rgb(128 128 128 / 18%);
    font-size: 20px;
    line-height: 44px;
    text-align: center;
  }
  .streak .running {
    background: var(--won);
    color: #fff;
  }

  @media (max-width: 639px) {
    .lower {
      display: block;
    }
    .top > :first-child {
      flex-basis: 100%;
    }
    .top .primary {
      flex: 1 1 auto;
      justify-content: center;
    }
    .badge {
      position: static;
      align-self: start;
      margin-top: 2px;
      line-height: 17px;
    }
    .done .badge {
      background: var(--won);
      box-shadow: none;
      color: #fff;
    }
  }
`;
