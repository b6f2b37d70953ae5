messages:
  load_game: Load game
  choose_slot: Save where?
  slot: "Slot {number}"
  slot_auto: Autosave
  slot_earlier: Earlier game
  slot_earlier_numbered: "Earlier game {number}"
  slot_empty: Empty
  slot_damaged: Damaged
  slot_newer: Too new
  slot_facts: "Played {time}  ·  Caught {caught}"
  slot_badges: "Badges {badges}"
  ask_backup: The damaged file will be kept. Open the backup, from the save before it?
  autosave_failed: "The game could not be saved automatically. {reason}"
  set_aside: "Some of your things come from packs that are not loaded: {packs}. They are kept safe until those return."
  returned: "Your things from these packs are back: {packs}."
  lent: "You have nobody to battle with, so {creature} is lent to you."
  moved: "The place where you saved is gone, or has no way out. You are in {map}."

  options: Options
  settings_unread: "The usual settings are in use, and changes will not be kept until this file is mended or removed. {reason}"
  "on": "On"
  "off": "Off"
  option_text_speed: Text speed
  text_speed_1: Slow
  text_speed_2: Normal
  text_speed_3: Instant
  help_text_speed: How fast the words appear.
  option_battle_speed: Animation speed
  battle_speed_1: Normal
  battle_speed_2: Fast
  battle_speed_3: Fastest
  help_battle_speed: How fast battles, evolutions, fades and scenes play out.
  option_reduced_motion: Reduced motion
  help_reduced_motion: Turns off shakes and flashes.
  option_music_volume: Music
  help_music_volume: The music's volume, from 0 to 10.
  option_effects_volume: Sounds
  help_effects_volume: The volume of sound effects, from 0 to 10.
  option_fullscreen: Full screen
  help_fullscreen: F11 also does this.
  option_fit_window: Fit to window
  help_fit_window: Fills the window, and stays sharp. When it is off, every pixel is the same size, with a border around the picture.
  option_large_text: Large text
  help_large_text: Doubles the size of dialogue, choices, the words of a battle, the pause menu and pages of text.
  option_always_run: Always run
  help_always_run: You run without holding Back, and walk while you hold it.
  history: History
  setting_none: None
  setting_default: New games start with this. A saved game keeps its own.
  setting_fixed_default: New games start with this, and cannot change it.
  setting_of_this_game: This belongs to this game, and is saved with it.
  setting_locked: This cannot be changed once a game has begun.
  option_minimap: Minimap
  help_minimap: A plan of the area, in the corner of the map. The Quick button also shows and hides it.
  option_controls: Controls
  help_controls: Choose your own keys and gamepad buttons.

  keyboard: Keyboard
  gamepad: Gamepad
  button_up: Up
  button_down: Down
  button_left: Left
  button_right: Right
  button_confirm: Confirm
  button_cancel: Back, run
  button_menu: Menu
  button_quick: Quick throw, minimap
  button_fast: Fast-forward
  reset_controls: Reset all
  help_binding: Pick a row, then press the key or button that you want. The arrows, Enter, Backspace, Esc and the left stick always work.
  ask_control: "Press a key or a button for “{button}”. Esc leaves it as it is."

  option_language: Language
  help_language: The language of the game and its menus. Packs bring translations.
  language_as_written: English

  mods: Mods
  mod_on: "On"
  mod_off: "Off"
  mod_needed: Needed
  mod_broken: Broken
  help_mods: Confirm turns it on or off. Your saves keep its things until it is back.
  more_mods: Add more…
  help_more_mods: "Put a pack's zip in this folder, and come back to this screen: {folder}"
  mod_fixed: This one was asked for when the game started, or another mod needs it.
  mod_refused: "That could not be done. {reason}"
  mod_left_out: "{pack} has a mistake, so it is left out for now. {reason}"
  mods_unread: "No mods are loaded. {reason}"
