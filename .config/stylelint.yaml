# Holds the style sheets to .browserslistrc. It does not see functions; biome's useBaseline does.
plugins: [stylelint-browser-compat]
rules:
  plugin/browser-compat:
    - true
    - allow:
        partialImplementation: true
        prefix: true
        # Finishing touches, without which a page is whole.
        features:
          - properties.-webkit-tap-highlight-color
          - properties.-webkit-touch-callout
          - properties.color-scheme.only_dark
          - properties.color-scheme.only_light
          - properties.forced-color-adjust
          - properties.resize
          - properties.text-size-adjust
          - selectors.-webkit-scrollbar
          - selectors.-webkit-scrollbar-button
          - selectors.-webkit-scrollbar-corner
          - selectors.-webkit-scrollbar-thumb
          - selectors.-webkit-scrollbar-track
          - selectors.selection
