title: lawpipes
description: >-
  Converts corpora, then trains, scores and packages the pipeline of each legal system.
  By default it runs on the small invented corpora in assets/, and the pipelines have "sample" in their names.
  docs/training.md says how to use real ones.

vars:
  corpora: assets/corpora
  # A folder of corrections files saved from the report. They count as gold.
  corrections: assets/corrections
  # The Chinese paper's experiment. Its full size is in docs/prediction-encoders.md.
  paper_data: assets/corpora/zh
  paper_train: cail_train
  paper_valid: cail_dev
  paper_test: cail_dev
  paper_min_cases: 0
  # Config overrides, as for `spacy train`.
  paper_options: --training.max_steps 10 --training.eval_frequency 10 --training.batcher.size 8
  transformer_options: ""
  gpu_id: -1

assets:
  - dest: assets/CAIL2018_ALL_DATA.zip
    url: https://cail.oss-cn-qingdao.aliyuncs.com/CAIL2018_ALL_DATA.zip
    description: The whole of CAIL2018 (Xiao et al. 2018), for the workflow zh-paper. Fetched only with --extra.
    extra: true

directories: [corpus, training, metrics, packages]

workflows:
  all:
    - convert-he
    - train-he
    - evaluate-he-sentences
    - evaluate-he-punishments
    - package-he
    - convert-ja
    - train-ja
    - evaluate-ja
    - evaluate-ja-punishments
    - package-ja
    - convert-zh
    - train-zh
    - evaluate-zh
    - evaluate-zh-punishments
    - package-zh
    - assemble-zh-tw
    - evaluate-zh-tw-punishments
    - package-zh-tw
    - package
  he: [convert-he, train-he, evaluate-he-sentences, evaluate-he-punishments, package-he, package]
  ja: [convert-ja, train-ja, evaluate-ja, evaluate-ja-punishments, package-ja, package]
  zh: [convert-zh, train-zh, evaluate-zh, evaluate-zh-punishments, package-zh, package]
  zh-tw: [assemble-zh-tw, evaluate-zh-tw-punishments, package-zh-tw, package]
  grounds:
    - train-grounds
    - evaluate-grounds
  search:
    - train-search
    - evaluate-search
  he-paper:
    - evaluate-he-sentences
  ja-paper:
    - ablate-ja
    - evaluate-ja-lexrank
  zh-ablations:
    - convert-zh
    - ablate-zh
  zh-paper:
    - convert-zh-paper
    - train-zh-vectors
    - compare-zh-ablations
  zh-transformer:
    - convert-zh-transformer
    - train-zh-transformer
    - evaluate-zh-transformer

# Every step reads judgments with the whole package, so all of it is in each one's deps.
commands:
  - name: convert-he
    help: Label the Hebrew decisions' punishment sentences and write them as DocBins
    script:
      - python -m lawpipes.corpus.punishment_sentences he ${vars.corpora} labels/he/roles corpus/he --corrections ${vars.corrections}
    deps:
      - ${vars.corpora}/he
      - ${vars.corrections}
      - labels/he/roles
      - lawpipes
    outputs:
      - corpus/he/train.spacy
      - corpus/he/dev.spacy

  - name: train-he
    help: Train the Hebrew pipeline's punishment-sentence classifier
    script:
      - python -m spacy train configs/he.cfg --output training/he --paths.train corpus/he/train.spacy --paths.dev corpus/he/dev.spacy
    deps:
      - configs/he.cfg
      - corpus/he/train.spacy
      - corpus/he/dev.spacy
      - lawpipes
    outputs:
      - training/he/model-last

  - name: evaluate-he-sentences
    help: Compare the three punishment-sentence scorers by the Hebrew paper's measures
    script:
      - python -m scripts.evaluate_punishment_sentences ${vars.corpora} labels/he/roles metrics/he_sentences.json
    deps:
      - ${vars.corpora}/he
      - labels/he/roles
      - lawpipes
      - scripts/evaluate_punishment_sentences.py
    outputs:
      - metrics/he_sentences.json

  - name: evaluate-he-punishments
    help: Score the Hebrew punishment records field by field, and sort the wrong terms by cause
    script:
      - python -m scripts.evaluate_punishments training/he/model-last ${vars.corpora} labels metrics/he_punishments.json --corrections ${vars.corrections}
    deps:
      - ${vars.corpora}/he
      - ${vars.corrections}
      - labels/he
      - training/he/model-last
      - lawpipes
      - scripts/evaluate_punishments.py
    outputs:
      - metrics/he_punishments.json

  - name: convert-ja
    help: Write the underlined Japanese judgments as DocBins
    script:
      - python -m lawpipes.corpus.summaries ${vars.corpora}/ja/summaries_train.jsonl corpus/ja/train.spacy
      - python -m lawpipes.corpus.summaries ${vars.corpora}/ja/summaries_dev.jsonl corpus/ja/dev.spacy
    deps:
      - ${vars.corpora}/ja
      - lawpipes
    outputs:
      - corpus/ja/train.spacy
      - corpus/ja/dev.spacy

  - name: train-ja
    help: Train the Japanese pipeline's summary model
    script:
      - python -m spacy train configs/ja.cfg --output training/ja --paths.train corpus/ja/train.spacy --paths.dev corpus/ja/dev.spacy
    deps:
      - configs/ja.cfg
      - corpus/ja/train.spacy
      - corpus/ja/dev.spacy
      - lawpipes
    outputs:
      - training/ja/model-last

  - name: evaluate-ja
    help: Score the trained pipeline's summaries against the court's underlining
    script:
      - python -m scripts.evaluate_summaries pipeline training/ja/model-last ${vars.corpora} metrics/ja_summaries.json
    deps:
      - ${vars.corpora}/ja
      - training/ja/model-last
      - lawpipes
      - scripts/evaluate_summaries.py
    outputs:
      - metrics/ja_summaries.json

  - name: evaluate-ja-lower-courts
    help: Score the summaries of trial and high courts (needs the real corpora)
    script:
      - python -m scripts.evaluate_summaries lower-courts training/ja/model-last ${vars.corpora} labels metrics/ja_lower_courts.json
    deps:
      - ${vars.corpora}/ja
      - labels/ja/summaries
      - training/ja/model-last
      - lawpipes
      - scripts/evaluate_summaries.py
    outputs:
      - metrics/ja_lower_courts.json

  - name: ablate-ja
    help: Train and score the Japanese paper's SVM with each of its three feature sets
    script:
      - python -m scripts.evaluate_summaries ablation configs/ja_paper.cfg ${vars.corpora} metrics/ja_ablation.json
    deps:
      - ${vars.corpora}/ja
      - configs/ja_paper.cfg
      - lawpipes
      - scripts/evaluate_summaries.py
    outputs:
      - metrics/ja_ablation.json

  - name: evaluate-ja-lexrank
    help: Score sumy's LexRank on the Japanese judgments
    script:
      - python -m scripts.evaluate_summaries lexrank ${vars.corpora} metrics/ja_lexrank.json
    deps:
      - ${vars.corpora}/ja
      - lawpipes
      - scripts/evaluate_summaries.py
    outputs:
      - metrics/ja_lexrank.json

  - name: evaluate-ja-punishments
    help: Score the Japanese punishment records field by field, and sort the wrong terms by cause
    script:
      - python -m scripts.evaluate_punishments training/ja/model-last ${vars.corpora} labels metrics/ja_punishments.json --corrections ${vars.corrections}
    deps:
      - ${vars.corpora}/ja
      - ${vars.corrections}
      - labels/ja
      - training/ja/model-last
      - lawpipes
      - scripts/evaluate_punishments.py
    outputs:
      - metrics/ja_punishments.json

  - name: convert-zh
    help: Convert CAIL2018 lines, cases with several defendants and whole judgments to DocBins
    script:
      - python -m lawpipes.corpus.zh_cases cail ${vars.corpora}/zh/cail_train corpus/zh/train/cail.spacy
      - python -m lawpipes.corpus.zh_cases cail ${vars.corpora}/zh/cail_dev corpus/zh/dev.spacy
      - python -m lawpipes.corpus.zh_cases defendants ${vars.corpora}/zh/defendants_train corpus/zh/train/defendants.spacy
      - python -m lawpipes.corpus.zh_cases judgments ${vars.corpora}/zh/judgments_train corpus/zh/train/judgments.spacy --held-out ${vars.corpora}/zh/cail_dev --held-out ${vars.corpora}/zh/defendants_dev
      - python -m lawpipes.corpus.zh_cases defendants assets/invented/zh/facts_train corpus/zh/train/invented.spacy
      - python -m lawpipes.corpus.zh_cases defendants assets/invented/zh/rare_train corpus/zh/train/invented_rare.spacy
      - python -m scripts.define_charges ${vars.corpora} corpus/zh/definitions.json
    deps:
      - ${vars.corpora}/zh
      - lawpipes
      - scripts/define_charges.py
      - scripts/derive_statute.py
      - assets/invented/zh
    outputs:
      - corpus/zh

  - name: train-zh
    help: Train the Chinese pipeline's predictor
    script:
      - python -m spacy train configs/zh.cfg --output training/zh --paths.train corpus/zh/train --paths.dev corpus/zh/dev.spacy --paths.definitions corpus/zh/definitions.json
    deps:
      - configs/zh.cfg
      - corpus/zh
      - lawpipes
    outputs:
      - training/zh/model-last

  - name: evaluate-zh
    help: Score the predicted charges, articles and terms
    script:
      - python -m scripts.evaluate_predictions training/zh/model-last ${vars.corpora} metrics/zh_predictions.json
      - python -m scripts.evaluate_sentences training/zh/model-last ${vars.corpora} metrics/zh_sentences.json
      - python -m scripts.evaluate_tiers ${vars.corpora} metrics/zh_tiers.json
    deps:
      - ${vars.corpora}/zh
      - training/zh/model-last
      - lawpipes
      - scripts/evaluate_predictions.py
      - scripts/evaluate_sentences.py
      - scripts/rewordings.py
      - scripts/evaluate_tiers.py
      - assets/invented/zh
    outputs:
      - metrics/zh_predictions.json
      - metrics/zh_sentences.json
      - metrics/zh_tiers.json

  - name: ablate-zh
    help: Train and score the default predictor without the position feature, and without the seriousness task
    script:
      - python -m spacy train configs/zh.cfg --output training/zh_no_position --paths.train corpus/zh/train --paths.dev corpus/zh/dev.spacy --paths.definitions corpus/zh/definitions.json --components.predictor.model.encoder.position false
      - python -m scripts.evaluate_predictions training/zh_no_position/model-last ${vars.corpora} metrics/zh_no_position.json
      - python -m spacy train configs/zh.cfg --output training/zh_no_seriousness --paths.train corpus/zh/train --paths.dev corpus/zh/dev.spacy --paths.definitions corpus/zh/definitions.json --components.predictor.model.seriousness false
      - python -m scripts.evaluate_predictions training/zh_no_seriousness/model-last ${vars.corpora} metrics/zh_no_seriousness.json
    deps:
      - ${vars.corpora}/zh
      - configs/zh.cfg
      - corpus/zh
      - lawpipes
      - scripts/evaluate_predictions.py
    outputs:
      - metrics/zh_no_position.json
      - metrics/zh_no_seriousness.json

  - name: evaluate-zh-punishments
    help: Score the Chinese punishment records field by field, and sort the wrong terms by cause
    script:
      - python -m scripts.evaluate_punishments training/zh/model-last ${vars.corpora} labels metrics/zh_punishments.json --corrections ${vars.corrections}
    deps:
      - ${vars.corpora}/zh
      - ${vars.corrections}
      - labels/zh
      - training/zh/model-last
      - lawpipes
      - scripts/evaluate_punishments.py
    outputs:
      - metrics/zh_punishments.json

  - name: assemble-zh-tw
    help: Build the Taiwanese pipeline, which has rules only
    script:
      - python -m spacy assemble configs/zh_tw.cfg training/zh_tw/model-last
    deps:
      - configs/zh_tw.cfg
      - lawpipes
    outputs:
      - training/zh_tw/model-last

  - name: evaluate-zh-tw-punishments
    help: Score the Taiwanese punishment records field by field, and sort the wrong terms by cause
    script:
      - python -m scripts.evaluate_punishments training/zh_tw/model-last ${vars.corpora} labels metrics/zh_tw_punishments.json --corrections ${vars.corrections}
    deps:
      - ${vars.corpora}/zh_tw
      - ${vars.corrections}
      - labels/zh_tw
      - training/zh_tw/model-last
      - lawpipes
      - scripts/evaluate_punishments.py
    outputs:
      - metrics/zh_tw_punishments.json

  - name: package-he
    help: Build the wheel of the Hebrew pipeline, with its model card
    script:
      - python -m scripts.package pipeline he training/he/model-last ${vars.corpora} packages metrics/he_punishments.json metrics/he_sentences.json
    deps:
      - configs/cards/he.md
      - metrics/he_punishments.json
      - metrics/he_sentences.json
      - training/he/model-last
      - lawpipes
      - scripts/package.py
    outputs:
      - packages

  - name: package-ja
    help: Build the wheel of the Japanese pipeline, with its model card
    script:
      - python -m scripts.package pipeline ja training/ja/model-last ${vars.corpora} packages metrics/ja_punishments.json metrics/ja_summaries.json
    deps:
      - configs/cards/ja.md
      - metrics/ja_punishments.json
      - metrics/ja_summaries.json
      - training/ja/model-last
      - lawpipes
      - scripts/package.py
    outputs:
      - packages

  - name: package-zh
    help: Build the wheel of the Chinese pipeline, with its model card
    script:
      - python -m scripts.package pipeline zh training/zh/model-last ${vars.corpora} packages metrics/zh_punishments.json metrics/zh_predictions.json metrics/zh_sentences.json
    deps:
      - configs/cards/zh.md
      - metrics/zh_punishments.json
      - metrics/zh_predictions.json
      - metrics/zh_sentences.json
      - training/zh/model-last
      - lawpipes
      - scripts/package.py
    outputs:
      - packages

  - name: package-zh-tw
    help: Build the wheel of the Taiwanese pipeline, with its model card
    script:
      - python -m scripts.package pipeline zh_tw training/zh_tw/model-last ${vars.corpora} packages metrics/zh_tw_punishments.json
    deps:
      - configs/cards/zh_tw.md
      - metrics/zh_tw_punishments.json
      - training/zh_tw/model-last
      - lawpipes
      - scripts/package.py
    outputs:
      - packages

  - name: package
    help: Build the wheel of lawpipes, which the pipelines need
    script:
      - python -m scripts.package library packages
    deps:
      - setup.cfg
      - lawpipes
      - scripts/package.py
    outputs:
      - packages

  - name: evaluate-grounds
    help: Score the grounds in each legal system (needs the real corpora)
    script:
      - python -m scripts.evaluate_grounds he ${vars.corpora} labels --output metrics/he_grounds.json
      - python -m scripts.evaluate_grounds ja ${vars.corpora} labels --output metrics/ja_grounds.json
      - python -m scripts.evaluate_grounds zh ${vars.corpora} labels --output metrics/zh_grounds.json
      - python -m scripts.evaluate_grounds zh_tw ${vars.corpora} labels --output metrics/zh_tw_grounds.json
    deps:
      - ${vars.corpora}
      - labels
      - lawpipes
      - scripts/evaluate_grounds.py
    outputs:
      - metrics/he_grounds.json
      - metrics/ja_grounds.json
      - metrics/zh_grounds.json
      - metrics/zh_tw_grounds.json

  - name: train-grounds
    help: Fit the two small models among the grounds' rules, in place of the shipped ones (needs the real corpora)
    script:
      - python -m scripts.train_range_model ${vars.corpora} labels
      - python -m scripts.train_totals ${vars.corpora} labels
    deps:
      - ${vars.corpora}
      - labels
      - lawpipes
      - scripts/evaluate_grounds.py
      - scripts/train_range_model.py
      - scripts/train_totals.py
    outputs:
      - lawpipes/lang/he/grounds/range_model.txt
      - lawpipes/lang/zh/grounds/ranker.csv

  - name: train-search
    help: Fit the weights by which similar cases are ranked, in place of the shipped ones (needs the real corpora)
    script:
      - python -m scripts.train_search he ${vars.corpora}/he/decisions_train.jsonl.gz lawpipes/search/trained/he.npz
      - python -m scripts.train_search ja ${vars.corpora}/ja/criminal_train.jsonl.gz ${vars.corpora}/ja/summaries_train.jsonl.gz lawpipes/search/trained/ja.npz
      - python -m scripts.train_search zh ${vars.corpora}/zh/judgments_train.jsonl.gz lawpipes/search/trained/zh.npz
      - python -m scripts.train_search zh_tw ${vars.corpora}/zh_tw/judgments_train.jsonl.gz lawpipes/search/trained/zh_tw.npz
    deps:
      - ${vars.corpora}
      - lawpipes
      - scripts/train_search.py
      - scripts/precedents.py
    outputs:
      - lawpipes/search/trained

  - name: evaluate-search
    help: Score the search for similar cases (needs the real corpora)
    script:
      - python -m scripts.evaluate_search ${vars.corpora} metrics/search.json
    deps:
      - ${vars.corpora}
      - lawpipes
      - labels
      - scripts/evaluate_search.py
      - scripts/train_search.py
      - scripts/precedents.py
    outputs:
      - metrics/search.json

  - name: ship
    help: Make the trained pipelines the ones that lawpipes.load opens
    script:
      - python -m scripts.package ship he training/he/model-last ${vars.corpora}
      - python -m scripts.package ship ja training/ja/model-last ${vars.corpora}
      - python -m scripts.package ship zh training/zh/model-last ${vars.corpora}
      - python -m scripts.package ship zh_tw training/zh_tw/model-last ${vars.corpora}
    deps:
      - training/he/model-last
      - training/ja/model-last
      - training/zh/model-last
      - training/zh_tw/model-last
    no_skip: true

  - name: check-zh-statute
    help: Measure the statute table and the wording of charges against real cases
    script:
      - python -m scripts.check_statute ${vars.corpora} metrics/zh_statute.json
    deps:
      - ${vars.corpora}/zh
      - lawpipes
      - scripts/check_statute.py
    outputs:
      - metrics/zh_statute.json

  - name: unpack-cail
    help: Unpack the official CAIL2018 archive
    script:
      - python -m zipfile -e assets/CAIL2018_ALL_DATA.zip corpus/cail2018
    deps:
      - assets/CAIL2018_ALL_DATA.zip
    outputs:
      - corpus/cail2018

  - name: convert-zh-paper
    help: Convert CAIL2018 lines with the Chinese paper's filters
    script:
      - python -m lawpipes.corpus.zh_cases cail ${vars.paper_data}/${vars.paper_train} corpus/zh_paper/train.spacy --single --min-cases ${vars.paper_min_cases}
      - python -m lawpipes.corpus.zh_cases cail ${vars.paper_data}/${vars.paper_valid} corpus/zh_paper/valid.spacy --single --min-cases ${vars.paper_min_cases} --counted-in ${vars.paper_data}/${vars.paper_train}
      - python -m lawpipes.corpus.zh_cases cail ${vars.paper_data}/${vars.paper_test} corpus/zh_paper/test.spacy --single --min-cases ${vars.paper_min_cases} --counted-in ${vars.paper_data}/${vars.paper_train}
    deps:
      - ${vars.paper_data}
      - lawpipes
    outputs:
      - corpus/zh_paper

  - name: train-zh-vectors
    help: Train skip-gram vectors on the training facts (needs the extra torch)
    script:
      - python -m scripts.train_vectors corpus/zh_paper/train.spacy training/zh_vectors
    deps:
      - corpus/zh_paper/train.spacy
      - lawpipes
      - scripts/train_vectors.py
    outputs:
      - training/zh_vectors

  - name: compare-zh-ablations
    help: Train the Chinese paper's model and its four ablations, and score them in its measures (needs the extra torch)
    script:
      - python -m scripts.compare_ablations configs/zh_paper.cfg corpus/zh_paper/test.spacy training/zh_paper metrics/zh_paper.json --gpu-id ${vars.gpu_id} --paths.train corpus/zh_paper/train.spacy --paths.dev corpus/zh_paper/valid.spacy --paths.vectors training/zh_vectors ${vars.paper_options}
    deps:
      - configs/zh_paper.cfg
      - corpus/zh_paper
      - training/zh_vectors
      - lawpipes
      - scripts/compare_ablations.py
    outputs:
      - training/zh_paper
      - metrics/zh_paper.json

  - name: convert-zh-transformer
    help: Convert the CAIL2018 lines and the cases with several defendants, for the transformer
    script:
      - python -m lawpipes.corpus.zh_cases cail ${vars.corpora}/zh/cail_train corpus/zh_transformer/train/cail.spacy
      - python -m lawpipes.corpus.zh_cases cail ${vars.corpora}/zh/cail_dev corpus/zh_transformer/dev/cail.spacy
      - python -m lawpipes.corpus.zh_cases defendants ${vars.corpora}/zh/defendants_train corpus/zh_transformer/train/defendants.spacy
      - python -m lawpipes.corpus.zh_cases defendants ${vars.corpora}/zh/defendants_dev corpus/zh_transformer/dev/defendants.spacy
    deps:
      - ${vars.corpora}/zh
      - lawpipes
    outputs:
      - corpus/zh_transformer

  - name: train-zh-transformer
    help: Train the judgment head over bert-base-chinese (needs the extra transformers, and downloads the model)
    script:
      - python -m spacy train configs/zh_transformer.cfg --output training/zh_transformer --gpu-id ${vars.gpu_id} --paths.train corpus/zh_transformer/train --paths.dev corpus/zh_transformer/dev ${vars.transformer_options}
    deps:
      - configs/zh_transformer.cfg
      - corpus/zh_transformer
      - lawpipes
    outputs:
      - training/zh_transformer/model-last

  - name: evaluate-zh-transformer
    help: Score the transformer pipeline
    script:
      - python -m spacy evaluate training/zh_transformer/model-last corpus/zh_transformer/dev --gpu-id ${vars.gpu_id} --output metrics/zh_transformer.json
    deps:
      - training/zh_transformer/model-last
      - corpus/zh_transformer/dev
      - lawpipes
    outputs:
      - metrics/zh_transformer.json
