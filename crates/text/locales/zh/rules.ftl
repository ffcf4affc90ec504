rule-plain = 在每行、每列、每宫填入1到{ $total }。
rule-jigsaw = 在每行、每列和每个粗线区域填入1到{ $total }。
rule-of-clue =
    { $kind ->
        [rising-diagonal] 标出的对角线上数字不重复。
        [falling-diagonal] 标出的对角线上数字不重复。
        [extra-region] 每个阴影区域内数字不重复。
        [disjoint-groups] 各宫中位置相同的格，数字不同。
        [anti-knight] 相隔一个马步的两格，数字不同。
        [anti-king] 斜向相邻的两格，数字不同。
        [killer] 虚线框内数字不重复，其和等于角上的数。
        [little-killer] 带箭头的数是所指斜线上的数字之和，斜线上数字可以重复。
        [sandwich] 行列旁的数，是该行或该列中夹在1和{ $total }之间的数字之和。
        [arrow] 箭头上的数字之和等于圆圈里的数。
        [thermo] 温度计上的数字从圆头起递增。
        [white-dot] 白点两侧的数字相差1；点内有数时，则相差该数。
        [black-dot] 黑点两侧，一个数字是另一个的两倍；点内有数时，则以该数为倍数。
        [non-consecutive] 相邻两格之间没有圆点时，数字不连续。
        [negative-ratio] 相邻两格之间没有圆点时，数字不是两倍关系。
        [xv] X两侧的数字之和为10，V两侧的数字之和为5。
        [negative-xv] 所有的X和V都已标出。
        [renban] 紫线上是一组连续的数字，顺序不限。
        [whispers] 绿线上相邻的数字至少相差{ $limit }；线上有数时，则至少相差该数。
        [palindrome] 灰线上的数字从两头读都一样。
        [between-line] 两个圆圈之间的连线上，数字的大小介于两个圆圈里的数之间。
        [region-sum] 蓝线被粗线分成几段，每段的和相等。
        [odd] 灰色圆圈里填奇数。
        [even] 灰色方块里填偶数。
        [quadruple] 小圆圈里的数字都出现在它周围的格中。
       *[other-kind] 本题有一条名为{ $kind }的规则。
    }
rule-of-bare-clue =
    { $kind ->
        [white-dot] 白点两侧的数字相差1。
        [black-dot] 黑点两侧，一个数字是另一个的两倍。
        [killer] 虚线框内数字不重复。
       *[whispers] 绿线上相邻的数字至少相差{ $limit }。
    }
rule-some-marks = 符合条件的相邻格不一定都已标出。
