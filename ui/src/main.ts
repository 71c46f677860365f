import "@fontsource-variable/fraunces";
import "@fontsource-variable/nunito";
import "./styles/tokens.css";
import "./styles/base.css";
import { mount } from "svelte";
import App from "./App.svelte";
import { behaveLikeAnApp } from "./app/native-feel";
import { session } from "./app/session.svelte";
import { showReview } from "./compete";

addEventListener("error", (event) => session.reportFault(event.error ?? event.message));
addEventListener("unhandledrejection", (event) => session.reportFault(event.reason));
behaveLikeAnApp();

mount(App, { target: document.body });
await session.start();
if (session.loaded && session.view.review) showReview();
