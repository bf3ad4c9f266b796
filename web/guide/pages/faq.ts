import type { Page } from '../layout.ts';
import { levelTable } from '../levels.ts';

export const faq: Page = {
  slug: 'faq',
  name: 'FAQ',
  title: 'Questions and answers',
  summary: 'What newcomers ask most, about the game and about this site.',
  sections: () => [
    {
      id: 'name',
      heading: 'Why is it called Reversi here?',
      html: `
<p>Reversi is the game’s original name, from the 1880s, and it comes from the way that the discs are reversed. You may know the game as Othello, which is a trademark. Outflank has no connection with its owners, so it uses the old name. The rules are the modern ones that tournaments use.</p>`,
    },
    {
      id: 'more-discs',
      heading: 'Is it bad to have more discs in the midgame?',
      html: `
<p>Often, yes. The count itself does no harm, but a side with many discs tends to have few moves, and is soon forced to give up a corner. Judge a position by who has more safe moves and more stable discs. <a href="../strategy/#fewer-discs">See how a big lead collapses.</a></p>`,
    },
    {
      id: 'no-move',
      heading: 'What if I have no move?',
      html: `
<p>You are <a href="../how-to-play/#skips">skipped</a>, and your opponent plays until you have one again. You need do nothing: the page tells you, and the game goes on. If neither of you can move, the game is over and the discs are counted. You cannot pass while you have a move, however bad it is.</p>`,
    },
    {
      id: 'first-player',
      heading: 'Does the first player have an advantage?',
      html: `
<p>Not with perfect play, which <a href="../history/#solved">ends in a draw</a>. In practice either colour has at most a small edge: Black moves first, but if nobody is skipped, White moves last. That is far less than in Gomoku, where the first player can force a win. Pick whichever colour you like.</p>`,
    },
    {
      id: 'levels',
      heading: 'How strong is the computer?',
      html: `
<p>There are ten levels. Start with Easy, and move up when you win more often than you lose. Higher levels judge a position better, look further ahead, and can work out the ending to the very last disc.</p>
${levelTable()}
<p>Each side’s turn counts as one move. The lowest levels also misjudge moves and like to flip a lot. A level thinks as far on a phone as on a fast computer, so it is the same opponent everywhere.</p>`,
    },
    {
      id: 'clock',
      heading: 'Can I play with a clock?',
      html: `
<p>Yes: choose one under <b>New game</b>. “5 + 3” gives you five minutes for all your moves, and three more seconds after each. If your time runs out, you lose. The computer needs no clock, and a game on one device pauses whenever you leave it.</p>`,
    },
    {
      id: 'friend',
      heading: 'Can I play a friend who is somewhere else?',
      html: `
<p>Yes, and neither of you needs an account. Choose <a href="../../#/invite">Invite</a> and send the link. In a game <b>by link</b> you each make a move and send a link back, whenever you like. The link holds the whole game, and nothing is uploaded.</p>
<p>Where the site has a server for them, you can also play <b>live</b>, with or without clocks. That server keeps the moves, their times and any names that you give, until the room has long been idle. Anyone with the link can watch. Either way there are no hints until the game ends, and then you both have it under <b>Games</b>, ready to review.</p>`,
    },
    {
      id: 'offline',
      heading: 'Does it work offline, and where are my games?',
      html: `
<p>After your first visit the game and this guide work without a connection, and your browser can install Outflank as an app. There is no account. Your games are kept in this browser, so clearing the site’s data deletes them. Only a <a href="#friend">live game with a friend</a> is sent anywhere.</p>`,
    },
    {
      id: 'keep',
      heading: 'Can the browser delete my games?',
      html: `
<p>Yes. Any browser may clear a site’s data when the device runs short of room. Safari also deletes it once you have used Safari on seven days without visiting the site. To be safe, choose <b>Backup</b> under <b>Games</b> now and then, and keep the file.</p>
<p>On an iPhone or iPad, an app added to the Home Screen is spared the seven days, but it starts empty: it cannot see the games in Safari. So <b>back up, install, restore</b>. Download a backup in Safari, choose Share and then Add to Home Screen, open the app, and restore the file there.</p>`,
    },
  ],
};
