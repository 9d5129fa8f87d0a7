// Signs in, and hands each of the server's frames to the screen that shows it.

import { Activity, isActivity } from "./activity.js";
import { screenInAddress, takeLinkKey, watchKey } from "./address.js";
import { forgetAnalyses } from "./analysis-place.js";
import { showBanner } from "./banner.js";
import { Board } from "./board.js";
import { bookmark, setBookmark } from "./bookmark.js";
import { challengeBanner } from "./challenges.js";
import { Client } from "./client.js";
import { button, byId, set, update } from "./dom.js";
import { GameScreen } from "./game.js";
import { InvitationScreen } from "./invitation.js";
import { listenForShortcuts } from "./keys.js";
import { LobbyScreen } from "./lobby.js";
import { NextGame } from "./next-game.js";
import { showNotice, showScreen, showWaiting } from "./screens.js";
import { forgetAllSessions, linkSignIn, watchSignIn } from "./sign-in.js";
import { playSound, setUpSound } from "./sound.js";
import { Standings } from "./standings.js";
import { browserStorage, tabStorage } from "./storage.js";
import { StudyScreen } from "./study.js";
import { loadWords, sentence, t, useWords } from "./words.js";

/** @import { AnalysisRequest } from "./analysis-place.js" */
/** @import { Frame, Member, Screen, Sentence, Theme, Welcome } from "./protocol.js" */
/** @import { SignIn } from "./sign-in.js" */

const firstKey = isActivity ? null : takeLinkKey();
showTheme(browserStorage.get("theme") ?? "classic");
await loadWords();

const client = new Client(receive, (page) => showWanted({ ...page, type: "study" }), showAnalysis, dropped);
const board = new Board();
const standings = new Standings(client);
const game = new GameScreen(client, board);
const study = new StudyScreen(client, board);
const invitation = new InvitationScreen(client);
const lobby = new LobbyScreen(client);
const nextGame = new NextGame(client);
const activity = isActivity ? new Activity((people) => lobby.showPeople(people)) : null;
/** @type {?import("./analysis.js").AnalysisScreen} Null until it is first wanted. */
let analysis = null;
let hasEntered = false;
/** @type {?Sentence} Why the server turned the last attempt away. */
let busyReason = null;

setUpSound();
listenForShortcuts(game, lobby, study, (key) => analysis?.press(key) ?? false);
byId("to-lobby").addEventListener("click", () => client.open(null));
byId("sign-out").addEventListener("click", signOut);
byId("sign-out").hidden = isActivity;
if (activity) {
  enter(activity);
} else {
  addEventListener("hashchange", followAddress);
  enterByAddress(firstKey);
}

/** @param {?string} key */
function enterByAddress(key) {
  const watch = !key && watchKey();
  const signIn = watch ? watchSignIn(watch) : linkSignIn(key);
  if (signIn) enter(signIn);
  else stop({ title: t("page-welcome"), text: t("page-how-to-get-in", {}) });
}

function followAddress() {
  const key = takeLinkKey();
  if (key || watchKey() || client.signIn?.kind !== "link") enterByAddress(key);
  else client.open(...screenInAddress());
}

/** @param {SignIn} signIn */
function enter(signIn) {
  stop({ title: t("page-connecting"), isWaiting: true });
  client.signIn = signIn;
  byId("to-lobby").hidden = signIn.kind === "watch";
  client.connection.start(() => signIn.hello().catch(activityFailed));
}

/** @param {Parameters<typeof showNotice>[0]} notice */
function stop(notice) {
  client.connection.stop();
  client.signIn = client.member = client.wanted = client.tournament = null;
  client.tournamentGames = [];
  hasEntered = false;
  game.close();
  study.close();
  analysis?.close();
  invitation.close();
  standings.showWithGame(null);
  nextGame.noteScreen(null);
  showBanner(null);
  showTrouble(null);
  showNotice(notice);
}

function retryButton() {
  return activity && button({ id: "try-again", class: "primary" }, () => enter(activity), t("page-try-again"));
}

function activityFailed() {
  stop({ title: t("page-activity-failed"), text: t("page-activity-advice", {}), action: retryButton() });
  return null;
}

async function signOut() {
  if (!(await client.ask({ type: "signOut" }))) return;
  forgetAllSessions();
  stop({ title: t("page-signed-out"), text: t("page-how-to-get-in", {}) });
  forgetAnalyses();
}

/** @param {Frame} frame */
function receive(frame) {
  switch (frame.type) {
    case "welcome":
      return welcomed(frame);
    case "member":
      return showMember(frame);
    case "lobby":
    case "invitation":
    case "game":
      return showWanted(frame);
    case "tournament":
      client.tournament = frame;
      return client.wants(frame) ? showWanted(frame) : showTournament();
    case "tournamentGames":
      client.tournamentGames = frame.games;
      return showTournament();
    case "solveProgress":
      return analysis?.searcher.noteProgress(frame);
    case "launched":
      return client.open(frame.game);
    case "gone":
      return client.leave(frame.text);
    case "busy":
      busyReason = frame.text;
      return;
    case "denied":
      client.signIn?.forget();
      return stop({ title: t("page-denied"), text: sentence(frame.text), action: retryButton() });
  }
}

/** @param {Welcome} welcome */
async function welcomed(welcome) {
  const { signIn } = client;
  if (welcome.words) useWords(welcome.language, welcome.words);
  client.levels = welcome.levels;
  lobby.offer(welcome);
  showTrouble(null);
  const cameFor = (await signIn?.welcomed(welcome).catch(activityFailed)) ?? null;
  if (!signIn || client.signIn !== signIn) return;
  const isGameWanted = isActivity || (cameFor && screenInAddress()[1] !== "analysis");
  if (!hasEntered) [client.wanted, client.wantedKind] = isGameWanted ? [cameFor, "game"] : screenInAddress();
  else if (shouldReload(welcome.build)) return location.reload();
  hasEntered = true;
  client.open(client.wanted, client.wantedKind);
}

/**
 * A page reloads once for a new build, and only if storage will bring its session back.
 * @param {string} build
 */
function shouldReload(build) {
  if (isActivity || build === document.documentElement.dataset.build) return false;
  return tabStorage.get("build") !== build && tabStorage.set("build", build);
}

/** @param {AnalysisRequest} request */
async function showAnalysis(request) {
  if (!analysis) {
    showWaiting(true);
    const module = await import("./analysis.js").catch(() => null);
    if (client.wanted !== request.id) return;
    showWaiting(false);
    if (!module) return client.leave(t("page-analysis-failed"));
    analysis ??= new module.AnalysisScreen(client, board);
  }
  showWanted(request);
}

/** @param {Screen} frame */
function showWanted(frame) {
  if (!client.wants(frame)) return;
  if (frame.type === "game" && document.body.dataset.screen === "invitation") playSound("notice");
  const isAside = frame.type === "study" || frame.type === "analysis";
  if (isAside) setBookmark(game.placeInReview ?? bookmark());
  if (frame.type !== "game") game.close();
  if (frame.type !== "study") study.close();
  if (frame.type !== "analysis") analysis?.close();
  if (frame.type !== "invitation") invitation.close();
  if (frame.type === "game") game.show(frame);
  else if (frame.type === "study") study.show(frame);
  else if (frame.type === "analysis") analysis?.show(frame);
  else if (frame.type === "invitation") invitation.show(frame);
  else if (frame.type === "lobby") lobby.show(frame);
  else showScreen("tournament");
  if (!isAside && bookmark()) setBookmark(null);
  nextGame.noteScreen(frame);
  showTournament();
}

/** All that depends on a tournament, or on the member's games in one. */
function showTournament() {
  const { tournament } = client;
  if (tournament && document.body.dataset.screen === "tournament") standings.show(tournament);
  if (game.isInTournament) game.redraw();
  standings.showWithGame(game.tournament);
  // The banner comes first, for its sound.
  showWhatWaits();
  nextGame.follow();
}

function showWhatWaits() {
  showBanner(nextGame.banner ?? challengeBanner(client));
}

/** @param {Member} member */
function showMember(member) {
  client.member = member;
  showTheme(member.theme);
  browserStorage.set("theme", member.theme);
  lobby.showMember(member);
  showWhatWaits();
}

/** @param {Theme} theme */
function showTheme(theme) {
  document.documentElement.dataset.theme = theme;
  const browserBar = document.querySelector("meta[name=theme-color]");
  if (browserBar) set(browserBar, { content: getComputedStyle(document.body).backgroundColor });
}

function dropped() {
  const reason = busyReason && sentence(busyReason);
  busyReason = null;
  game.disconnect();
  study.disconnect();
  analysis?.draw();
  if (hasEntered) showTrouble(reason || t("page-reconnecting"));
  else showNotice({ title: t("page-connecting"), text: reason || t("page-unreachable"), isWaiting: true });
}

/** @param {Node | string | null} text */
function showTrouble(text) {
  update(byId("connection"), text);
  document.body.classList.toggle("offline", text !== null);
}
