site_name: tfacts
site_description: Fast, verified activation functions for Keras and TensorFlow
strict: true
use_directory_urls: false  # so that the built site also opens from disk

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

theme:
  name: material
  font: false  # nothing comes from the network
  features: [navigation.indexes, content.code.copy]
extra_css: [manual.css]

hooks: [docs/hooks.py]
exclude_docs: |
  *.py
  __pycache__/

markdown_extensions:
  - attr_list
  - pymdownx.superfences
  - toc: { permalink: true }

nav:
  - Overview: index.md
  - Installing: installing.md
  - Speeding up a model: switch.md
  - LSTM and GRU: recurrent.md
  - Profiling a model: profiling.md
  - Choosing an activation: choosing.md
  - Migrating: migrating.md
  - Your own formula: your-own-formula.md
  - Writing a formula: notation.md
  - Published activations: published.md
  - Checking your own code: designing.md
  - Diagnosis: diagnosis.md
  - Deployment: deployment.md
  - Reference: reference.md
  - Accuracy: accuracy.md
  - Speed: speed.md
  - Architecture: architecture.md
  - Row functions: row-functions.md
  - Gallery: []  # docs/hooks.py fills this from the catalog
