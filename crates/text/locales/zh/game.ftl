colour-blue = 蓝色
colour-orange = 橙色
colour-green = 绿色
colour-pink = 粉色
colour-yellow = 黄色
colour-purple = 紫色

save-newer = 它是由更新版本的Nonet保存的。
save-summary-damaged = 它的摘要已损坏。
save-entry-damaged = 它的第{ $number }条历史记录已损坏。
save-incomplete = 它的历史记录不完整。

backup-foreign = 这不是Nonet的备份。
backup-newer = 这份备份来自更新版本的Nonet。
backup-damaged = 这份备份已损坏或不完整。
