target_sources(
  flipwick_core
  PRIVATE alternatives.c
          builder.c
          compile.c
          compile_skins.c
          condition.c
          copy.c
          facing.c
          fields.c
          hash.c
          keys.c
          keywords.c
          layers.c
          located.c
          motions.c
          parameters.c
          parts.c
          precheck.c
          reach.c
          resolve.c
          rig.c
          skin.c
          skin_match.c skin_names.c
          states.c
          thresholds.c
          transitions.c)
