import DOMPurify from "dompurify";
import { CONST } from "./constants.ts";

export const cleanHTML = (html: string): string =>
  DOMPurify.sanitize(html, { ALLOWED_TAGS: [...CONST.ALLOWED_HTML_TAGS], ADD_ATTR: ["toggled", "autofocus"] });
