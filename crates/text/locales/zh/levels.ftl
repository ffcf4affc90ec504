level-easy = 简单
level-easy-description = 轻轻松松：一次一个数
level-medium = 中等
level-medium-description = 考考眼力：宫与行列配合
level-hard = 困难
level-hard-description = 用上笔记：数对和三数组
level-expert = 专家
level-expert-description = 寻找结构：X-Wing及同类技巧
level-master = 大师
level-master-description = 链：环环相扣
level-extreme = 极限
level-extreme-description = 强制推理：每种情况都推到底
level-unrated = 未评级

tint-blue = 蓝色
tint-amber = 琥珀色
tint-green = 绿色
tint-purple = 紫色
