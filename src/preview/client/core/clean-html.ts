import DOMPurify from "dompurify";
import { CONST } from "./constants.ts";

/** Foundry keeps `name="name"` and the like, which DOMPurify would drop by default. */
export const cleanHTML = (html: string): string =>
  DOMPurify.sanitize(html, {
    ALLOWED_TAGS: [...CONST.ALLOWED_HTML_TAGS],
    ADD_ATTR: ["toggled", "autofocus"],
    SANITIZE_DOM: false,
  });
