// The list of lessons, from which to choose one.

import { closeDialog, openDialog } from "./dialog.js";
import { button, byId, icon, make } from "./dom.js";
import { t } from "./words.js";

/** @import { Client } from "./client.js" */
/** @import { LessonEntry } from "./protocol.js" */

/**
 * @param {Client} client
 * @param {LessonEntry[]} lessons
 */
export function lessonList(client, lessons) {
  const rows = lessons.map(({ label, isDone, isOpen, link }) => {
    const choose = () => {
      closeDialog();
      return client.study(link);
    };
    const tick = make("span", { class: "done", role: "img", "aria-label": t("page-lesson-done") }, icon("done"));
    const attributes = { "aria-current": isOpen && "true", "data-link": link };
    return make("li", {}, button(attributes, choose, label, isDone && tick));
  });
  return make("ol", { class: "lessons", "aria-label": t("page-lessons") }, ...rows);
}

/**
 * Beside a board there is no room for the list.
 * @param {Client} client
 * @param {LessonEntry[]} lessons
 */
export function openLessons(client, lessons) {
  openDialog(t("page-lessons"), lessonList(client, lessons), button({}, closeDialog, t("page-close")));
  /** @type {?HTMLElement} */ (byId("dialog").querySelector("[aria-current]"))?.focus();
}
