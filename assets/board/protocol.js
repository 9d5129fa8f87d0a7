// What the page and the server say to each other on the socket: one JSON object in each text frame.
// The server's side is in src/web/protocol. Ids are text, being too large for JavaScript's numbers.

/**
 * @typedef {"dark" | "light"} Colour
 * @typedef {"classic" | "ocean" | "walnut" | "contrast"} Theme
 * @typedef {string} Square From "a1" to "h8".
 * @typedef {number} ServerTime Milliseconds since 1970, by the server's clock.
 * @typedef {string} StudyLink Opaque, of `[a-z0-9/-]`. The page knows only "learn", "puzzle/daily" and "progress".
 * @typedef {string} LineText Moves such as "f5d6". If the start was set up, its board string and a space come first.
 * @typedef {string} Sentence It may have `code` and **bold**, and never holds a member's text.
 */

/**
 * @template T
 * @typedef {{ dark: T, light: T }} ByColour
 */

/**
 * The page's first frame. It is answered with `welcome` or `denied`.
 * @typedef {{ type: "link", key: string }
 *   | { type: "session", token: string }
 *   | { type: "watch", key: string }
 *   | { type: "activity", code: string, instance: string }} Hello
 */

/**
 * Every later frame, sent with a number as its `id`. Each gets a `done` or a `refused` with that id.
 * What a request has changed on the open screen is sent before its answer. `open` chooses the
 * screen, which with neither id is the lobby. `turn` is the game's `turnId`. `study` needs a session,
 * may take a second or two, and leaves the server following the screen that was open. So do the
 * requests of the analysis board: `analyse` answers at once, with rough scores; each `deepen` takes
 * up to eight seconds and brings better ones; `solve` sends `solveProgress` until it is done, out of
 * time or stopped. One `deepen` or `solve` at a time; `stopSolving` ends either, and `analyse` of
 * another position ends a `deepen`. `playFrom` begins a friendly game.
 * @typedef {{ type: "ping" | "match" | "signOut" }
 *   | { type: "open", game?: ?string, tournament?: ?string }
 *   | { type: "move", game: string, turn: number, square: Square }
 *   | { type: "seen" | "hint" | "undo" | "acceptDraw" | "declineDraw", game: string, turn: number }
 *   | { type: "resign" | "abort" | "offerDraw" | "offerRematch" | "acceptRematch", game: string }
 *   | { type: "review" | "share" | "watchLink", game: string }
 *   | { type: "level", game: string, level: string }
 *   | { type: "newGame", game: string, level?: string }
 *   | { type: "play", level?: string, colour?: Colour | "random", clock?: string, isPrivate?: boolean }
 *   | { type: "challenge", member: string }
 *   | { type: "study", link: StudyLink }
 *   | { type: "analyse" | "deepen" | "solve" | "playFrom", line: LineText }
 *   | { type: "postAnalysis", line: LineText, moves: number }
 *   | { type: "stopSolving" }
 *   | { type: "openings", typed: string }
 *   | { type: "accept" | "decline" | "cancel" | "keepWaiting", invitation: string }} Request
 */

/**
 * @typedef {object} Done
 * @property {"done"} type
 * @property {number} id
 * @property {ServerTime} [now] For `ping`.
 * @property {string} [game] A game or invitation that has begun, for the page to open.
 * @property {Square} [square] For `hint`.
 * @property {Review} [review]
 * @property {StudyPage} [study]
 * @property {Analysis} [analysis]
 * @property {Evaluation} [evaluation] For `deepen` and `solve`.
 * @property {{ name: string, line: LineText }[]} [openings] Up to 25 whose names fit what was typed.
 * @property {Share} [share]
 * @property {string} [link] For `watchLink`.
 */

/**
 * @typedef {object} Welcome
 * @property {"welcome"} type
 * @property {?string} token A new session's, for `session` from now on.
 * @property {?string} accessToken Discord's, for the SDK's `authenticate`.
 * @property {?string} game The game that the link or launch was for.
 * @property {string} build It differs from the page's own once the bot has been upgraded.
 * @property {ServerTime} now
 * @property {{ key: string, name: string, summary: string }[]} levels
 * @property {{ key: string, name: string }[]} clocks
 * @property {string} language That of all that the server says from now on.
 * @property {?Record<string, string>} words The page's own, if the socket's address named another language.
 */

/**
 * Who is signed in. It follows `welcome`, except by a watch link, and comes again when it changes.
 * @typedef {object} Member
 * @property {"member"} type
 * @property {string} id
 * @property {string} name
 * @property {Theme} theme
 * @property {?string} level The one that they last played.
 * @property {Invitation[]} challenges Those that wait for their answer.
 */

/**
 * @typedef {object} Ply
 * @property {Colour} colour
 * @property {Square} square
 * @property {Square[]} flips
 * @property {boolean} forcesPass
 */

/**
 * The AI has no clock.
 * @typedef {object} Clock
 * @property {ServerTime} deadline When the side to move runs out.
 * @property {number} reserve The milliseconds that the waiting side will have on its turn.
 * @property {number} allowance The milliseconds of a full clock for the side to move. Increments can raise it.
 * @property {boolean} isForFirstMove In a tournament that move has a time of its own, and missing it forfeits.
 * @property {string} name Such as "60 seconds a move".
 */

/**
 * @typedef {object} Outcome
 * @property {"playedOut" | "resigned" | "outOfTime" | "drawAgreed" | "noShow" | "calledOff"} ending The
 *   last two are of tournaments: a forfeit for a missed first move, and the organiser's doing.
 * @property {?Colour} winner
 * @property {boolean} isAborted It was called off, or ended before both had moved, and counts nowhere.
 */

/**
 * `by` made the offer, or in `drawDeclined` declined it.
 * @typedef {{ kind: "draw" | "drawDeclined" | "rematch", by: Colour }
 *   | { kind: "rematchLapsed" | "rematchTaken", by?: undefined }} Offer
 */

/**
 * A request that the viewer may make now. `abort` stands in for `resign` while that costs nothing,
 * and `keepWaiting` takes the game's id as its `invitation`.
 * @typedef {"resign" | "abort" | "offerDraw" | "acceptDraw" | "declineDraw" | "hint" | "undo" | "level"
 *   | "keepWaiting" | "offerRematch" | "acceptRematch" | "newGame" | "review" | "share" | "watchLink"} Control
 */

/**
 * @typedef {object} Game
 * @property {"game"} type
 * @property {string} id
 * @property {number} turnId It rises with every move or undo.
 * @property {?Colour} you Null for an onlooker.
 * @property {?Colour} turn Null once it has ended.
 * @property {ByColour<{ name: string, isAi: boolean, rating: ?string }>} players `rating` comes with a result.
 * @property {ByColour<Square[]>} start The discs before the first ply.
 * @property {Ply[]} plies
 * @property {Record<Square, Square[]>} legal The viewer's moves, each with its flips.
 * @property {Clock} clock
 * @property {?string} level The AI's.
 * @property {?string} tournament Its id. A `tournament` frame follows, for a member who may see that.
 * @property {?{ won: number, lost: number, drawn: number }} tally The member's at this level, or dark's against light.
 * @property {string[]} notes Such as "Rated".
 * @property {?string} opening The name of the last named opening that it passed.
 * @property {?Offer} offer
 * @property {?Outcome} outcome
 * @property {Control[]} controls
 * @property {?{ square: Square, text: Sentence }} hint The player's on this turn, wherever they asked for it.
 * @property {?{ text: Sentence, buttons: StudyButton[] }} advice On a member's very first board, and after losses.
 * @property {?string} helpCost What a hint or an undo would cost, until the member has had one.
 * @property {?string} rematch The game that followed, while that goes on.
 * @property {?string} rematchStakes If they would differ from this game's.
 */

/**
 * What `open` shows until a game has begun under the same id.
 * @typedef {object} Invitation
 * @property {"invitation"} type
 * @property {string} id
 * @property {"challenge" | "quick" | "waiting" | "room"} kind The AI steps in when `quick` expires.
 * @property {"open" | "accepted" | "declined" | "cancelled" | "expired"} state
 * @property {string} host
 * @property {boolean} isOwn
 * @property {?string} invitee The id of the one member whom it is for.
 * @property {string[]} notes Its clock and stakes.
 * @property {ServerTime} expiresAt
 */

/**
 * @typedef {object} Summary
 * @property {string} id
 * @property {ByColour<string>} names
 * @property {ByColour<Square[]>} discs
 * @property {?Colour} you
 * @property {?Colour} turn
 * @property {?string} result How it went for the viewer, once it has ended.
 * @property {?string} opening
 */

/**
 * @typedef {object} Lobby
 * @property {"lobby"} type
 * @property {Summary[]} own Those in which it is the member's turn come first.
 * @property {Summary[]} others This channel's live games.
 * @property {Summary[]} finished The member's latest.
 * @property {Invitation[]} invitations The member's own, and this channel's that anyone may accept.
 * @property {TournamentEntry[]} tournaments This channel's and the member's, until they end.
 */

/**
 * @typedef {object} TournamentEntry
 * @property {string} id
 * @property {string} name
 * @property {string[]} notes Its round, format and number of players.
 * @property {boolean} isEntrant
 */

/**
 * `text` has `{$time}` where the page is to write `time`.
 * @typedef {{ text: Sentence, time: ?ServerTime }} Timed
 */

/**
 * A line of the standings. A number that a format lacks is null in every line, as all are before the start.
 * @typedef {object} Row
 * @property {?number} rank
 * @property {string} name
 * @property {?string} points
 * @property {?string} quotient
 * @property {?string} note Such as "has a bye".
 * @property {boolean} isCorrected One of their results is.
 */

/**
 * The tournament that is open, or whose game is. It comes again when it changes, at most once a second.
 * @typedef {object} Tournament
 * @property {"tournament"} type
 * @property {string} id
 * @property {string} name
 * @property {string[]} terms
 * @property {Timed} progress
 * @property {Row[]} rows Best first.
 * @property {string[]} corrections
 * @property {?number} you The index of the member's row.
 * @property {?Timed} waiting For an entrant without a game: what they wait for, or how it has ended for them.
 */

/**
 * A running game of the member's in a tournament.
 * @typedef {object} TournamentGame
 * @property {string} id
 * @property {string} tournament
 * @property {string} place The tournament's name, and the round.
 * @property {string} opponent
 * @property {boolean} isYourTurn It is kept up to date only in a league.
 * @property {boolean} isLeague
 */

/** @typedef {Game | Invitation | Lobby | Tournament} ScreenFrame */
/**
 * A study page comes in an answer, not a frame, and the analysis board is the page's own.
 * @typedef {ScreenFrame | StudyPage & { type: "study" } | import("./analysis-place.js").AnalysisRequest} Screen
 */

/**
 * Of the reader's own game. `positions` has an entry for each number of moves, from none to all.
 * @typedef {object} Review
 * @property {LineText} line The game, for the analysis board.
 * @property {ReviewedPosition[]} positions
 * @property {number[]} mistakes The positions in which the reader made one that mattered, in order.
 * @property {number[]} otherMistakes The other side's.
 * @property {ByColour<?string>} accuracy Such as "accuracy 72".
 * @property {Sentence} heading Such as "**Your costliest moves**".
 * @property {Highlight[]} costliest Up to three.
 * @property {?Highlight} wellPlayed
 * @property {Sentence} key What the numbers mean.
 */

/** @typedef {{ index: number, text: Sentence }} Highlight `index` is the position before the move. */

/** @typedef {{ square: Square, text: string, isBest: boolean }} Score */

/**
 * @typedef {object} ReviewedPosition
 * @property {number} lead Dark's, in discs.
 * @property {boolean} isExact
 * @property {boolean} isFromBook
 * @property {Score[]} scores For the side to move.
 * @property {?Sentence} comment On the move that was played here.
 * @property {?Sentence} verdict For a mistake, the same without the better move.
 * @property {Ply[]} punishment For a mistake, that move and the engine's line that punishes it.
 * @property {?StudyLink} retry
 * @property {?{ label: string, link: StudyLink }} lesson The one that the mistake's reason belongs to.
 */

/**
 * A step of a lesson, a puzzle, a mistake to try again, or the member's progress.
 * @typedef {object} StudyPage
 * @property {StudyLink} link It asks for this same page again.
 * @property {string} title
 * @property {Sentence} text The question or the verdict, of up to about 300 characters.
 * @property {"asking" | "right" | "wrong"} mood
 * @property {string[]} notes Small print.
 * @property {?StudyPosition} board
 * @property {StudyButton[]} buttons
 * @property {LessonEntry[]} lessons Empty except in a lesson and on the progress page.
 */

/**
 * @typedef {object} StudyPosition
 * @property {ByColour<string>} names
 * @property {ByColour<Square[]>} start
 * @property {Ply[]} plies
 * @property {number} playFrom So many plies are shown at once, and the rest one by one.
 * @property {?Colour} turn
 * @property {Record<Square, { flips: Square[], link: StudyLink }>} moves The member's, after the last ply.
 * @property {Score[]} scores
 */

/**
 * @typedef {object} StudyButton
 * @property {string} label
 * @property {boolean} isMain
 * @property {boolean} isEnabled
 * @property {?Request} request It is sent as it is, and may be of a type that only buttons have, such as `playOn`.
 *   Its `done` has `study` or `game`. Null leads back to the review that this came from.
 */

/** @typedef {{ label: string, isDone: boolean, isOpen: boolean, link: StudyLink }} LessonEntry */

/**
 * A line, and the position at its end.
 * @typedef {object} Analysis
 * @property {string} prefix With the squares of any moves from `start` after it, it is their `LineText`.
 * @property {ByColour<Square[]>} start
 * @property {Ply[]} plies
 * @property {?Colour} turn Null once the game is over.
 * @property {Record<Square, Ply>} legal
 * @property {string} board The position's board string.
 * @property {?string} opening
 * @property {Evaluation} evaluation
 * @property {?{ seconds: number }} solve What `solve` may take; null with too many empty squares.
 * @property {boolean} canPost Whether `postAnalysis` works here. It opens the line after `moves` moves.
 */

/**
 * @typedef {object} Evaluation
 * @property {Score[]} scores For the side to move, best first.
 * @property {number} lead Dark's, in discs.
 * @property {Ply[]} bestLine
 * @property {Sentence} verdict Such as "Dark leads by about 4 (depth 12)."
 * @property {string} certainty Such as "depth 12" or "exact".
 * @property {boolean} isExact
 * @property {boolean} canDeepen
 */

/**
 * Of the position's `moves`, so many are `solved` after so many `seconds`.
 * @typedef {{ type: "solveProgress", solved: number, moves: number, seconds: number }} SolveProgress
 */

/**
 * The answer to `POST import?pick=…`, whose body is a file or typed text of up to 10 MB, and which takes the
 * session's token as a bearer. Without `pick` (a number or a name), several games give a list of up to 25.
 * A refusal has a status of 400 or more, and a Sentence as its text.
 * @typedef {{ type: "game", line: LineText, names: ByColour<?string>, notes: Sentence[] }
 *   | { type: "games", total: number, games: { number: number, names: ByColour<?string> }[] }} Imported
 */

/**
 * @typedef {object} Share
 * @property {string} moves
 * @property {string} post The address that posts it on X.
 * @property {string} animation A GIF's address, from the page's own. It takes the session's token as a bearer.
 */

/**
 * The server's frames. After `denied` it closes the socket, and trying again is no use; after any
 * other close the page reconnects. `busy` says why it closes. `gone` is sent when the open screen
 * can no longer be shown. `launched` tells an Activity that its member has pressed Open board.
 * `tournamentGames`, oldest first, follows `member` on any screen, and comes again when they change.
 * @typedef {Welcome | Member | ScreenFrame | Done | SolveProgress
 *   | { type: "tournamentGames", games: TournamentGame[] }
 *   | { type: "refused", id: number, text: Sentence }
 *   | { type: "denied" | "busy" | "gone", text: Sentence }
 *   | { type: "launched", game: string }} Frame
 */

export {};
