level-easy = 初級
level-easy-description = 気楽に：数字を1つずつ
level-medium = 中級
level-medium-description = よく見て：ブロックと行・列の関係
level-hard = 上級
level-hard-description = メモが活躍：二国同盟と三国同盟
level-expert = 難問
level-expert-description = パターン：X-Wingとその仲間
level-master = 超難問
level-master-description = チェーン：推理を次々につなぐ
level-extreme = 極限
level-extreme-description = 場合分け：すべてを最後までたどる
level-unrated = 未判定

tint-blue = 青
tint-amber = オレンジ
tint-green = 緑
tint-purple = 紫
