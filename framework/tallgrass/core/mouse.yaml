messages:
  mouse_back: Back
  mouse_skip: Skip
  mouse_stop: Stop
  mouse_menu: Menu
  mouse_minimap: Minimap
  mouse_play: Play
  mouse_more: More
  mouse_rules: Rules
  mouse_paste: Paste
