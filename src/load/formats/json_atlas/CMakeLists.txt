target_sources(flipwick_load PRIVATE atlas_json.c pixi.c polygons.c unlisted_pages.c)
