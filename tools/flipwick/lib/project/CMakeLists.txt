target_sources(
  flipwick_cli
  PRIVATE changes.c config.c config_index.c config_keys.c config_read.c files.c git.c input.c
          inventory.c probe.c read_text.c recognise.c revision.c selection.c unused_matches.c)
