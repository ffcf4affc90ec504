colour-blue = 青
colour-orange = オレンジ
colour-green = 緑
colour-pink = ピンク
colour-yellow = 黄
colour-purple = 紫

save-newer = 新しいバージョンのNonetで保存されています。
save-summary-damaged = 概要のデータが壊れています。
save-entry-damaged = 履歴の{ $number }件目が壊れています。
save-incomplete = 履歴の一部が欠けています。

backup-foreign = Nonetのバックアップではありません。
backup-newer = このバックアップは、新しいバージョンのNonetで作られています。
backup-damaged = このバックアップは壊れているか、途中で切れています。
