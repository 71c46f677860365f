export { chooseLanguage, explain, languages, localized, t } from "./translate.svelte";
export { formatNumber, formatTime } from "./format";
