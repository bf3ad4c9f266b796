//! What a column's header, a label or a key stands for, in English, French or Japanese.

use crate::text::fold;
use outflank_rules::Color::{self, Black, White};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    Name(Color),
    Rating(Color),
    Discs(Color),
    Event,
    Round,
    Site,
    Date,
    Result,
    Comment,
    Moves,
    Start,
    Side,
    Given,
    /// Of a game or of a move.
    Number,
    /// Tells games apart, if it is not the moves.
    Game,
    /// Whoever makes the move in this row.
    Player,
    /// Holds squares that are not the game's moves.
    Aside,
}

/// Each as [`key`] gives it.
const WORDS: [(Field, &str); 14] = [
    (
        Field::Event,
        "event eventname tournament tournamentname competition tournoi nomdutournoi evenement \
         大会 大会名 棋戦 イベント",
    ),
    (Field::Round, "round rd ronde tour 回戦 ラウンド"),
    (
        Field::Site,
        "site place venue location city lieu ville 場所 会場 対局場所",
    ),
    (
        Field::Date,
        "date datetime day year played playedat playedon gamedate created createdat jour annee \
         日付 日時 対局日 対局日時 年月日 開催日 年",
    ),
    (
        Field::Result,
        "result score finalscore outcome winner resultat vainqueur gagnant 結果 勝敗 勝者 スコア",
    ),
    (
        Field::Comment,
        "comment comments note notes memo remark remarks commentaire commentaires remarque \
         remarques メモ 備考 コメント",
    ),
    (
        Field::Moves,
        "move moves movelist movesplayed moveplayed movesequence gamemoves transcript \
         transcription record gamerecord kifu sequence square coup coups coupsjoues listedescoups \
         case 棋譜 着手 手順 手 指し手 座標",
    ),
    (
        Field::Start,
        "start startposition startingposition startboard position board fen positiondedepart \
         plateau 盤面 局面 初期盤面 開始局面",
    ),
    (
        Field::Side,
        "side sidetomove tomove color colour trait couleur 手番 色",
    ),
    (Field::Given, "givenmoves given"),
    (
        Field::Number,
        "no n nr num number ply turn moveno movenumber numero 番号 手数 手目",
    ),
    (
        Field::Game,
        "game id gameid gameno gamenumber match partie 対局 対局番号 試合",
    ),
    (Field::Player, "player name joueur nom 対局者 選手 名前"),
    (
        Field::Aside,
        "opening best bestmove pv line variation hint answer solution ouverture meilleurcoup 定石 \
         最善手 正解",
    ),
];

/// A colour's fields are named by one of these, and a word from below before or after it.
const COLORS: [(Color, &str); 2] = [
    (Black, "black noirs noir 黒番 黒 先手"),
    (White, "white blancs blanc 白番 白 後手"),
];
type OfColor = fn(Color) -> Field;
const OF_COLOR: [(OfColor, &str); 3] = [
    (
        Field::Name,
        "player name playername joueur nom nomdu nomdes nomdujoueur 名 名前 氏名 対局者 選手 \
         選手名 プレイヤー",
    ),
    (
        Field::Rating,
        "elo rating playerrating classement レート レーティング",
    ),
    (
        Field::Discs,
        "discs disks stones score count pions 石 石数 スコア",
    ),
];

/// Letters alone, in lower case and without accents.
fn key(text: &str) -> String {
    let simple = |c: char| match fold(c) {
        'é' | 'è' | 'É' | 'È' => 'e',
        c => c.to_ascii_lowercase(),
    };
    let is_kept = |c: &char| c.is_ascii_alphabetic() || (*c > '\u{3040}' && *c < '\u{a000}');
    text.chars().map(simple).filter(is_kept).collect()
}

impl Field {
    pub fn named(text: &str) -> Option<Self> {
        if text.trim() == "#" {
            return Some(Self::Number);
        }
        let key = Some(key(text)).filter(|key| !key.is_empty())?;
        let among = |words: &str, word: &str| words.split(' ').any(|it| it == word);
        let of_color = |(color, words): (Color, &str)| {
            let rest = |word| key.strip_prefix(word).or(key.strip_suffix(word));
            match words.split(' ').find_map(rest)? {
                "" => Some(Self::Name(color)),
                rest => Some(OF_COLOR.iter().find(|it| among(it.1, rest))?.0(color)),
            }
        };
        let plain = WORDS.iter().find(|(_, words)| among(words, &key));
        (plain.map(|&(field, _)| field)).or_else(|| COLORS.into_iter().find_map(of_color))
    }
}

/// Whether a spreadsheet would take a cell for a formula, were any leading `'` gone.
pub(crate) fn needs_guard(cell: &str) -> bool {
    let first = cell.trim_start_matches('\'').chars().next();
    first.is_some_and(|c| "=+-@".contains(fold(c)))
}
