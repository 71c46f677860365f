<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import { navigation } from "../../app/navigation.svelte";
  import icon from "../../art/icon-foreground.svg";
  import IconButton from "../../components/IconButton.svelte";
  import Modal from "../../components/Modal.svelte";
  import { t } from "../../locales";
  import Continue from "./Continue.svelte";
  import Links from "./Links.svelte";
  import Modes from "./Modes.svelte";
  import Relaxed from "./Relaxed.svelte";
</script>

<Modal label={t("home-title")}>
  <div class="home">
    <div class="column">
      <header>
        <img src={icon} alt="" />
        <h2>{t("app-name")}</h2>
      </header>
      <Continue />
      <Modes />
      <Relaxed />
      <Links />
    </div>
    <div class="close">
      <IconButton icon={X} label={t("close")} onclick={() => navigation.back()} />
    </div>
  </div>
</Modal>

<style>
  .home {
    display: grid;
    justify-items: center;
    padding: calc(var(--safe-top) + 8px) calc(var(--safe-right) + 12px)
      calc(var(--safe-bottom) + 8px) calc(var(--safe-left) + 12px);
    overflow-y: auto;
    background: var(--scene);
  }

  .column {
    display: grid;
    grid-template:
      "title" 1fr
      "continue" auto
      "modes" auto
      "relaxed" auto
      "links" auto
      / minmax(0, 1fr);
    gap: 8px;
    width: min(100%, 52rem);
    animation: appear var(--slow) var(--settle);
  }

  header {
    --logo: clamp(44px, 100vh - 610px, 132px);
    display: grid;
    grid-area: title;
    place-content: end center;
    justify-items: center;
    padding-bottom: 0.8vh;
  }

  /* The picture has the wide margin of an adaptive icon. */
  img {
    width: var(--logo);
    height: var(--logo);
    scale: 1.8;
    pointer-events: none;
  }

  h2 {
    font-size: clamp(1.5rem, 4.8vh, 2.6rem);
    font-weight: 700;
    text-align: center;
    paint-order: stroke;
    -webkit-text-stroke: 5px var(--sky);
  }

  .close {
    position: absolute;
    top: calc(var(--safe-top) + 8px);
    right: calc(var(--safe-right) + 12px);
    border-radius: var(--radius);
    background: var(--glass);
  }

  @media (min-width: 720px) and (min-height: 521px) {
    .column {
      align-self: center;
      gap: 12px;
    }
  }

  @media (max-height: 520px) and (orientation: landscape) {
    .column {
      grid-template:
        "title modes" 1fr
        "continue modes" auto
        "links relaxed" auto
        / minmax(0, 2fr) minmax(0, 3fr);
    }

    header {
      --logo: 22vh;
      align-content: center;
    }

    .close {
      right: auto;
      left: calc(var(--safe-left) + 12px);
    }
  }
</style>
