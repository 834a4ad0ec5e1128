export const WALKTHROUGH = {
  id: 'start',
  title: 'Get Started with Klondike',
  description: 'Solitaire beside your code, in four short steps.',
  steps: [
    {
      id: 'deal',
      title: 'Deal a game',
      description:
        'The game calls you back when your coding agent or build needs you. Move all the cards to the four foundations, ace to king. Click a card to send it to its best place, or drag it. Every move is saved.\n[New Game](command:toSide:klondike.newGame)\n[Connect a Coding Agent](command:klondike.connectAgent)',
      media: {
        markdown: 'media/walkthrough/rules.md',
      },
      completionEvents: ['onContext:klondike.game'],
    },
    {
      id: 'keys',
      title: 'Play by keyboard',
      description:
        'Two keys make a move, and one draws. Press ? on the table for every key.\n[Go to the Table](command:toSide:klondike.resume)',
      media: {
        markdown: 'media/walkthrough/keys.md',
      },
      completionEvents: ['onContext:klondike.usesKeys'],
    },
    {
      id: 'solver',
      title: 'Ask the coach',
      description:
        'Press H on the table for a hint and its reason. When a game ends, its review tells your mistakes from bad luck.\n[Go to the Table](command:toSide:klondike.resume)',
      media: {
        markdown: 'media/walkthrough/solver.md',
      },
      completionEvents: ['onContext:klondike.advised'],
    },
    {
      id: 'more',
      title: 'Find your game',
      description:
        'FreeCell, Spider, Pyramid, TriPeaks, daily deals, and duels with a colleague or the computer.\n[Choose a Game](command:klondike.chooseGame)\n[Open Settings](command:klondike.openSettings)',
      media: {
        markdown: 'media/walkthrough/games.md',
      },
      completionEvents: ['onCommand:klondike.chooseGame', 'onContext:klondike.hasSeveralGames'],
    },
  ],
};
