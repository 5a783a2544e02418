# Simplified Chinese. The messages are explained in en.ftl, and the rest in docs/languages.md.

## This language

language_name = 简体中文
quote_marks = “”
digit_group_mark = ,
decimal = { $whole }.{ $fraction }
seconds = { $number } 秒

## Glue

verbatim = { $text }
sentence = { CAPITAL($clause) }
two_facts = { $first } · { $second }
two_ways = { $first }、{ $second }
either = { $first } 或 { $second }
date = { $year }年{ $month }{ $day }日
month_of_year = { $year }年{ $month }
month = { $month }月
way = { $dir ->
        [right] 右
        [down] 下
        [left] 左
       *[up] 上
    }

## Buttons that many screens have

ok = 确定
cancel = 取消
back = 返回
menu = 菜单
undo = 撤销
redo = 重做
restart = 重来
hint = 提示
again = 再来
play = 开始
share = 分享
later = 下一页
less_of = { $setting }：减少
more_of = { $setting }：增加

## The main menu and its lists

curling = 冰壶
continue_game = 继续
level_packs = 关卡包
level_pack = 关卡包
daily_level = 每日一关
endless = 无尽模式
random_maze = 随机迷宫
level_editor = 关卡编辑器
unfinished_games = 未完成的游戏
open_code = 打开分享码
open_code_help = 粘贴或输入分享码或链接。
how_to_play = 玩法说明
settings = 设置
quit = 退出
won_of = 已过 { $won }/{ $count }
own_levels_go_in = 自制关卡和关卡包请放在 { $folder }
open_level_file = 打开关卡文件…
numbered_name = { $number }. { $name }
cannot_be_played = 无法游玩
seen = 已看答案
maze_of_size = 迷宫 { $size }
endless_caption = 每一关都即时生成，且只有一种最短解法。
pars = 标准 { $least } 或 { $most } 投
endless_tally = 无提示达标连胜 { $run } 关，最佳 { $best } 关。已玩 { $count } 关。
endless_at_stake = 有一关尚未完成。选择其他难度会中断 { $run } 关的连胜。
run_is = 连胜 { $run }
with_pieces = 岩石、水、雪和红壶
adapts = 随你的表现调整
best_run = 最佳连胜 { $best }
tier_adaptive = 恰到好处
tier_easy = 简单
tier_medium = 中等
tier_hard = 困难
tier_expert = 专家
unfinished_caption = 保留最近 { $count } 局。
not_begun = 尚未开始
throws_made = 已投 { $count } 次
pack_complete = ✓ 已通关

## The daily levels

calendar = 日历
new_today = 今日上新
won_today = ✓ 已过关
streak = 连续 { $count } 天
daily_classic = 经典
daily_pieces = 新元素
earlier_month = 上个月
later_month = 下个月
day_streak = 连续天数
solved = ✓ 过关
at_par = ★ 独立达标
weekday_initial = { $day ->
        [1] 一
        [2] 二
        [3] 三
        [4] 四
        [5] 五
        [6] 六
       *[7] 日
    }
not_yet_won = 尚未过关
day_score = { $over ->
        [0] ★★★ 达标
        [1] ★★☆ 多 1 投
        [2] ★★☆ 多 2 投
       *[other] ★☆☆ 多 { $over } 投
    }
day_results =
    { $date }
    经典：{ $classic }
    新元素：{ $pieces }
shared_result = 冰壶 { $results }
shared_streak = 纪录：{ $streak }
copied_result = 已复制成绩

## Any game

numbered = 第 { $number } 关
place_in_pack = { $pack } · { $number }/{ $count }
place_file = 关卡文件
place_shared = 分享
by_author = 作者：{ $author }
seed_is = 种子 { $seed }
maze_name = { $style } { $size }
opening = 正在打开…
next = 下一关
next_pack = 下一个关卡包
new_maze = 新迷宫
done = 完成
paused = 已暂停
resume = 继续
skip = 跳到下一关
copy_code = 复制分享码
share_link = 分享链接
edit_this = 编辑此关
choose_level = 选择关卡
choose_difficulty = 选择难度
set_up_maze = 设置迷宫
back_to_editor = 返回编辑器
main_menu = 主菜单
new_best = 新纪录
with_hints = 用了提示
copied = 已复制 { $code }
no_clipboard = 无法使用剪贴板，请记下：{ $code }
shared_with_flaw = 已分享，但无法游玩：{ $flaw }。
problem_with_help = { $problem }。{ $help }。
pinch_zooms = 用双指缩放和移动棋盘。

## Curling

throws = { $count } 投
throws_left = 还剩 { $count } 投
par = 标准 { $par } 投
best = 最佳 { $best }
swipe_anywhere = 在任意位置滑动
rules_in_brief = 把冰壶投进大本营。冰块会挡住冰壶，随即碎掉。不要滑出冰面！
throw_label = { $dir ->
        [right] 向右投壶
        [down] 向下投壶
        [left] 向左投壶
       *[up] 向上投壶
    }
replay = 回放
try_again = 再试一次
rewind = 倒回
stop = 停止
back_to_par = 回到可达标处
hint_more = 再多说点
hint_which_throw = 往哪投？
hint_show_all = 全部显示
hint_par = 再投 { $count } 次，仍可达标。
hint_win = 第 { $number } 投错失了标准，但再投 { $count } 次仍能过关。
hint_lost = 已无法过关，问题出在第 { $number } 投（向{ $way }）。
hint_throw = { $dir ->
        [right] 向右投。
        [down] 向下投。
        [left] 向左投。
       *[up] 向上投。
    }
hint_solution = { $ways }。
verdict_par = 达标！
verdict_over_par = 比标准多 { $count } 投
verdict_seen = 已看答案
verdict_fell = 出界了
verdict_out_of_throws = 投壶次数用完
seen_detail = 亲自过关才能获得星星。
lost_detail = 撤销这一投，或从头再来。
verdict_drowned = 落水了
verdict_red_scored = 红壶进营了
pack_finished = “{ $pack }”全部通关！
refused = { $piece ->
        [rock] 冰壶紧贴岩石，没有滑行的空间。
        [red] 冰壶紧贴红壶，没有滑行的空间。
       *[block] 冰壶紧贴冰块，要有助跑才能撞碎它。
    }

## Mazes

maze = 迷宫
against_the_clock = 计时挑战
size = 大小
maze_preset = { $number ->
        [0] 小
        [1] 中
        [2] 经典
        [3] 大
        [4] 超大
       *[other] 自定义
    }
rows = 行数
columns = 列数
style = 样式
seed = 种子
any_seed = 每次随机
entrance = 入口
exit = 出口
fog = 迷雾
start = 开始
side_help = 1 到 { $most }。
side_out_of_range = 必须是 1 到 { $most } 的整数
seed_help = 相同的种子生成相同的迷宫。留空则每次不同。
bad_seed = 种子是 0 到 { $most } 的整数
end_help = 格式为“行,列”，从 1 数起。留空则为角落。
setup_example = { $about }。图片仅为示例。
setup_best = { $about }。此大小的最佳成绩是 { $time }。
steps = { $count } 步
step_label = { $dir ->
        [right] 向右走
        [down] 向下走
        [left] 向左走
       *[up] 向上走
    }
best_at_size = 最佳 { $time }
best_in_maze = 本迷宫最佳 { $time }
new_best_in_maze = 本迷宫的最佳成绩
clock_starts = 迈出第一步即开始计时。
clock_resumes = 迈出下一步即继续计时。
all_the_way = 完整路线
fog_on = 迷雾：开
fog_off = 迷雾：关
give_up = 放弃
go_on = 继续
show_way = 显示路线
watch = 观看求解
verdict_escaped = { $time }走出迷宫
verdict_gave_up = { $time }后放弃
gave_up_detail = 查看路线之前，还可以继续走。
two_routes = { $count } 步（细红线）· 最少 { $fewest } 步（粗黄线）

## The ladder

mazes = 迷宫
custom_maze = 自定义迷宫
ladder_caption = 不用提示，在卡片上的时间内走出迷宫，可得三颗星。
ladder_place = 迷宫 { $number }/{ $count }
ladder_name = { $number ->
        [1] 起步
        [2] 小巷
        [3] 环游
        [4] 长路
        [5] 海雾
        [6] 浮冰群
        [7] 心上人
        [8] 白茫茫
        [9] 北极星
        [10] 冰川
        [11] 极夜
       *[12] 极点
    }
ladder_target = { $seconds } 秒内得 { $count } 星
ladder_begin = { $target }。滑动、点选通道，或使用按键。
ladder_try_unaided = 重来可得更多星
ladder_stars = { $count } 颗星
whole_seconds = { $count } 秒
in_fog = 迷雾
choose_maze = 选择迷宫
advanced = 高级
maze_shape = 形状
plainly_about = { $style ->
        [scatter] 墙随机散布
        [winding] 通道很长，只有一条通路
        [branching] 短死路很多，只有一条通路
        [uniform] 什么都有一点，只有一条通路
       *[braided] 有环路，几乎没有死路
    }

## Watching a search

pause = 暂停
step = 单步
slower = 减速
faster = 加速
lesson = 寻路
step_back = 后退
compare = 对比
just_one = 只看一种
lesson_pace = 每秒 { $count } 步
lesson_depth_first = 填色的格子在栈中，企鹅在栈顶。叉号是死路，数字是离起点的步数。
lesson_breadth_first = 填色的格子在队列中，先来的在前。叉号处没有新路，数字是离起点的步数。
lesson_astar = 填色的格子按“已走步数 + 到终点的距离”从小到大排队。叉号处没有新路。
lesson_both = 各自每次走一步。填色的格子在等待，叉号是死路。
lesson_move_ends = 点选任意格子可移动终点。要移动起点，请先点选它的圆环。
lesson_put_start = 现在请为起点选一格。
lesson_put_goal = 现在请为终点选一格。
search_name = { $method ->
        [stack] 深度优先
        [astar] A*
       *[shortest] 广度优先
    }
search_totals = { $method ->
        [stack] 入栈 { $pushes }，出栈 { $pops }
       *[other] 入队 { $pushes }，出队 { $pops }
    }
search_holding = { $method ->
        [stack] 栈
       *[other] 队列
    }（{ $count }）
search_in_hand = 当前：{ $pos }
search_cost = { $pos }: { $steps }+{ $to_go }
search_found = 路线长 { $count } 步
search_failed = 没有路线

## The editor

editor = 编辑器
untitled = 未命名
shared_level = 分享的关卡
numbered_board = 棋盘 { $number }
unsaved = 未保存
tool_block = 冰块
tool_wall = 墙
tool_start = 起点
tool_goal = 终点
tool_ice = 冰面
tool_floor = 地面
tool_rock = 岩石
tool_water = 水
tool_snow = 雪
tool_red = 红壶
paint_by_touch = 轻点或拖动来绘制，双指缩放。
play_test = 试玩
more_tools = 更多
rotate = 旋转
flip = 翻转
shift = 平移
shift_label = { $dir ->
        [right] 向右平移
        [down] 向下平移
        [left] 向左平移
       *[up] 向上平移
    }
make_harder = 加大难度
tidy = 整理
show_solution = 显示解法
show_what_if = 改动一格后的标准投数
solving = 正在求解…
finishes_in = ✓ { $count } 投可过关
out_in = ✓ { $count } 步可走出
by_shortest_route = 按最短路线
no_start = ✗ 没有起点
no_start_help = 请用“起点”工具放置
no_goal = ✗ 没有终点
no_goal_help = 请用“终点”工具放置
needs_throws = ✗ 需要 { $count } 投
limit_is = 上限是 { $limit } 投
not_within = ✗ { $count } 投内无解
search_gave_up = 搜索到此为止
cannot_be_finished = ✗ 无法过关
no_way = 没有通往终点的路
good_level = 是个好关卡
shortest_solutions = 最短解法
idle_blocks = 闲置元素
repeated_throws = 同向连投
traps = 陷阱
difficulty = 难度
needs_winnable = 关卡必须有解才行。
tidy_already = 已经很整洁了。
none_harder = 找不到既能加大难度又不破坏关卡的小改动。
two_squares = 关卡至少需要两格
details = 详情
name = 名称
author = 作者
note = 说明
note_help = 游玩时显示在棋盘下方。
kind = 类型
make_easier = 降低难度
make_winnable = 改为有解
none_easier = 找不到既能降低难度又不破坏关卡的小改动。
winnable_already = 已经有解了。
needs_ends = 需要先有起点和终点。
trial_is_lost = 这个局面还无法通关，因此没有提示。
show_reach = 冰壶能到达的位置
previous_level = 上一关
to_pack = 关卡包
no_more_levels = 这个方向没有更多关卡了。

## The pack editor

pack_editor = 关卡包编辑器
packs_dots = 关卡包…
your_packs = 你的关卡包
new_pack = 新关卡包
new_pack_help = 玩家将看到的名称。
pack_details = 名称、作者和说明
pack_is_empty = 此关卡包还没有关卡，添加一个吧。
open_folder = 打开文件夹
add_level = 添加
add_a_level = 添加关卡
edit_chosen = 编辑
move_earlier = 前移
move_later = 后移
duplicate = 复制
rename = 重命名
remove = 移除
level_removed = 关卡已移除，可以撤销。
draw_level = 绘制关卡
draw_maze = 绘制迷宫
generate_dots = 生成…
generate = 生成
par_setting = 标准投数
size_setting = 大小
piece_setting = 元素
no_piece = 无
none_generated = 没有生成出符合条件的关卡。请重试，或选择更大的棋盘。
my_pack = 我的关卡包
too_many_to_add = 一次最多添加 { $most } 个关卡。
stars_in_all = { $count } 颗星

## Files

new_level = 新关卡
open = 打开
open_dots = 打开…
save = 保存
save_as = 另存为…
save_as_title = 另存为
download = 下载
browse = 浏览…
from_device = 从本机选择…
path_help = { $folder } 中的文件名，或完整路径。
path_help_page = 保存在此浏览器中的关卡名称。
more_files = 另有 { $count } 个，可输入名称打开。
no_such_file = 没有 { $path } 这个文件
nothing_chosen = 未选择文件。如果系统没有文件对话框，请直接输入名称。
saved = 已保存 { $path }
file_changed = 文件 { $path } 在编辑器读取后已被改动。
file_taken = 文件 { $path } 已存在。
file_not_saved = 无法保存 { $path }：{ $cause }。
replace_title = 替换文件？
replace_it = 替换
unsaved_title = 保存更改？
unsaved_detail = “{ $name }”有未保存的更改。
dont_save = 不保存
rescue_title = 未保存的内容
rescue_detail = 游戏在保存“{ $name }”之前就关闭了。
restore_it = 恢复
throw_away = 丢弃
not_now = 以后再说

## Pasting, and keeping a pack

paste = 粘贴
nothing_to_paste = 剪贴板中没有文本，或游戏无权读取。
no_file_manager = 无法启动文件管理器。文件夹位于 { $folder }
is_it_a_maze = 这些行是迷宫吗？
play_as_maze = 按迷宫来玩
keep_offer = 要收藏“{ $pack }”，请在菜单中选择“收藏关卡包”。
keep_pack = 收藏关卡包
pack_kept = 已加入你的关卡包。
open_levels_folder = 打开文件夹
edit_pack = 编辑关卡包

## Saved data

save_damaged = 有存档文件已损坏，现保留为 { $path }。
save_newer = 文件 { $path } 来自更新的版本，不会被改动，因此更改不会保存。
save_failed = 无法保存：{ $cause }。更改只保留到退出为止。
cause_full = 存储空间已满
cause_forbidden = 没有写入权限
cause_other = 系统错误（{ $reason }）
export_data = 导出数据
import_data = 导入数据
export_lacks = 已导出，但缺少 { $count } 个无法读取的文件。{ $first }
imported = 数据已合并。
backup_damaged = 该文件不是“导出数据”生成的，或已损坏。
backup_newer = 该文件来自更新的版本。
backup_too_large = 该文件超过了 256 MiB 的上限。

## Settings

language = 语言
language_automatic = 自动
volume = 音量
volume_level = { $percent ->
        [0] 关
       *[other] { $percent }%
    }
animation_speed = 动画速度
pace_slow = 慢
pace_normal = 正常
pace_fast = 快
reduced_motion = 减少动态效果
dead_end_warning = 无法过关时提醒
fog_in_mazes = 迷宫迷雾
full_screen = 全屏
display = 显示
text_size = 文字大小
text_percent = { $percent }%
high_contrast = 高对比度

## Keys

key_name = { $key ->
        [Right] →
        [Down] ↓
        [Left] ←
        [Up] ↑
        [Ctrl] Ctrl
        [Shift] Shift
        [Enter] 回车
        [Space] 空格
        [Bksp] 退格
        [Del] Del
        [Ins] Ins
        [Home] Home
        [End] End
        [PgUp] PgUp
        [PgDn] PgDn
        [Stick] 摇杆
       *[other] { $key }
    }
key_chord = { $first } { $second }
four_keys = { $up } { $left } { $down } { $right }
no_key = （未设置）
zoom_advice = 用滚轮或 { $closer } 和 { $farther } 缩放。
paint_advice = 点击或拖动来绘制，也可用 { $moves } 和 { $key }。
keyboard_advice = 用 { $moves } 移动。每个按钮都标有按键，也可用 { $next } 选择。
gamepad_advice = 用 { $moves } 移动，{ $menu } 打开菜单。
keys = 按键
keys_device = 设备
keys_section = 操作
section_general = 常规
section_playing = 游戏
section_search = 搜索
reset_all_keys = 全部重置
reset_keys_title = 重置所有按键？
reset_keys_detail = 所有操作都将恢复默认的键盘和手柄按键。
keys_were_reset = 已恢复全部默认按键。
keys_in_conflict = ✗ 冲突：{ $commands }
key_conflict = ✗ { $key } 也用于“{ $command }”。
keys_that_stay = { $way_out } 始终用于返回或打开菜单。在菜单中，方向键和 { $confirm } 始终有效。
change_key = 更改
add_key = 添加
clear_keys = 清除
usual_keys = 重置
press_key = 请按下新的按键，按 { $way_out } 取消。
press_button = 请按下新的按钮，按 { $way_out } 取消。

## The commands that keys are bound to, where no button's label names them

command_move = 向{ $dir ->
        [right] 右
        [down] 下
        [left] 左
       *[up] 上
    }
command_confirm = 确认
command_back = 返回或菜单
command_leave = 离开此界面
command_next_control = 下一个按钮
command_previous_control = 上一个按钮
command_earlier_page = 上一页
command_later_page = 下一页
command_zoom_in = 放大
command_zoom_out = 缩小
command_paste = 粘贴关卡
command_print = 打印
command_next = 下一关
command_look_around = 环顾四周
command_explore = 浏览棋盘
command_play_or_pause = 播放或暂停
command_step = 前进一步
command_step_back = 后退一步
command_other_search = 换一种搜索
command_side_by_side = 并排对比
command_tool = 工具：{ $tool }
command_next_tool = 下一个工具
command_paint = 绘制
command_erase = 擦除
command_make_easier = 降低难度
command_make_winnable = 改为有解
command_show_reach = 显示冰壶能到达的位置

## The keyboard on the screen

screen_keyboard = 屏幕键盘
other_letters = 其他字符
caret_left = 光标左移
caret_right = 光标右移
select_all = 全选
delete_letter = 删除

## The page, before the game has started

page_description = 一款益智游戏：冰壶一出手，就停不下来。
page_loading = 正在加载
page_no_webgl = 游戏需要 WebGL2，但此浏览器不支持或已将其关闭。请换用较新的浏览器，或开启图形加速。
page_no_download = 游戏下载失败。请检查网络连接，然后刷新页面。
page_crashed = 出了点问题。进度已保存，刷新页面即可继续。

## How to play

rule_throw = 向上下左右投出冰壶，它会一直滑行，直到被挡住。
rule_block = 冰块会挡住冰壶，随即碎掉。不能朝紧贴冰壶的冰块投。
rule_edge = 滑出边界即失败。
rule_goal = 在十投之内到达终点：大本营。
rule_par = 标准投数是过关所需的最少次数，达标可得三颗星。
rule_rock = 岩石能挡住冰壶，而且不会碎。
rule_water = 任何壶滑进水里都会沉没。
rule_snow = 壶滑到雪上就会停在那一格。
rule_red = 红壶被击中后会继续滑行，别让它进大本营。
rule_maze = 在迷宫中要尽快到达终点。
by_keyboard = 键盘
by_mouse = 鼠标
how_by_mouse = 点击冰壶所在的行或列，或者拖动。在迷宫中，指向要去的地方。
by_touch = 触屏
how_by_touch = 滑动即可投壶。在迷宫中，点按要去的地方。
by_gamepad = 手柄
large_boards = 大棋盘

## For screen readers: controls

board = 棋盘
unavailable = 不可用
setting_is = { $setting }：{ $value }
stars_earned = 3 颗星中的 { $count } 颗

## For screen readers: boards

two_sentences = { $first }{ $second }
square = 第 { $row } 行第 { $column } 列
square_holds = { $thing }，{ $square }。
thing = { $thing ->
        [stone] 你的冰壶
        [stone_on_snow] 雪上的你的冰壶
        [block] 冰块
        [start] 起点
        [goal] 大本营
        [rock] 岩石
        [water] 水
        [snow] 雪
        [red] 红壶
        [red_on_snow] 雪上的红壶
        [edge] 边界
        [you] 你
        [floor] 地面
        [walked] 走过的地面
        [wall] 墙
        [exit] 出口
        [fog] 迷雾
       *[ice] 冰面
    }
board_size = 棋盘有 { $rows } 行 { $columns } 列。
board_ends = 已到棋盘边界。
look_around = 环顾四周
explore = 浏览棋盘
explore_help = 移动方框，即可听到每一格的内容。
explore_label = 向{ $dir ->
        [right] 右
        [down] 下
        [left] 左
       *[up] 上
    }浏览
board_keys = 按 { $look } 环顾四周，按 { $explore } 浏览棋盘。
lies_beside = { $way }：紧挨着{ $thing }。
lies_beyond = { $way }：{ $count } 格冰面，然后是{ $thing }。
told_position = 冰壶在{ $stone }，大本营在{ $goal }。
told_stone_gone = 冰壶已不在场上。大本营在{ $goal }。
told_par = 标准是 { $par } 投。
told_throws_left = 还剩 { $count } 投。
told_roll = { $halt ->
        [block] 冰壶停在{ $square }，{ $met }的冰块碎了。
        [rock] 冰壶被岩石挡住，停在{ $square }。
        [snow] 冰壶停在{ $square }的雪上。
        [strike] 冰壶停在{ $square }，并击中一个红壶。
        [water] 冰壶沉入{ $square }的水中。
        [edge] 冰壶滑出了边界。
       *[goal] 冰壶进入了大本营。
    }
told_red_roll = { $halt ->
        [block] 红壶停在{ $square }，{ $met }的冰块碎了。
        [rock] 红壶被岩石挡住，停在{ $square }。
        [snow] 红壶停在{ $square }的雪上。
        [strike] 红壶停在{ $square }，并击中另一个红壶。
        [water] 红壶沉入{ $square }的水中。
        [edge] 红壶滑出了边界。
       *[goal] 红壶进入了大本营。
    }
hint_keep_marked = 留着标出的冰块，稍后用得上。
hint_last_throw_marked = 最后一投从标出的格子出发。
told_keep = 留着{ $square }的冰块，稍后用得上。
told_last_throw = 最后一投从{ $square }出发。
told_maze_position = 你在{ $you }，出口在{ $exit }。
told_ways = 可走：{ $ways }。
way_walked = { $way }（走过）
told_step = { $square }。
told_bump = 有墙挡着。
corridor_shut = { $way }：墙。
corridor = { $way }：可走 { $count } 步{ $end ->
        [exit] ，直达出口。
        [fog] ，之后是迷雾。
       *[wall] 。
    }
corridor_turning = { $count } 步之后有岔口。
told_way_out = { $extent ->
        [part] 出路的开头是
       *[whole] 出路是
    }：{ $legs }。
leg = 向{ $way } { $count } 步

## Level files, share codes and what is wrong with them

style_scatter = 散布
style_winding = 蜿蜒
style_branching = 分岔
style_uniform = 均匀
style_braided = 环路
about_scatter = 每格有一半的概率是墙
about_winding = 通道很长，只有一条通路
about_branching = 短死路很多，只有一条通路
about_uniform = 每种生成树出现的概率相同
about_braided = 有环路，几乎没有死路
about_piece = { $piece ->
        [rock] 挡住冰壶，不会碎
        [water] 让冰壶沉没
        [snow] 让冰壶停在上面
       *[red] 被击中后滑行，不能进大本营
    }
about_shortest = 用广度优先搜索求最短路线
about_stack = 教科书式的栈搜索，依次尝试右、下、左、上
about_astar = 用 A* 和曼哈顿距离求最短路线
shape_rectangle = 矩形
shape_circle = 圆形
shape_heart = 心形
shape_star = 星形

## Where a problem is

problem_at = { $file }:{ $line }:{ $column }: { $cause }
problem_in = { $file }：{ $cause }
problem_more = 另有 { $count } 处类似问题

## A file that cannot be read

problem_not_found = 没有这个文件或文件夹
problem_is_folder = 这是文件夹，而这里需要文件
problem_unreadable = 无法读取：{ $reason }
problem_no_levels = 其中没有关卡
problem_too_large = 文件超过了 16 MiB 的上限
problem_not_utf8 = 这不是 UTF-8 文本
problem_not_utf8_help = 请以 UTF-8 编码保存

## Text that is not RON

no_way_back = 图片无法转换回关卡
no_form = 其中没有关卡，关卡的图示也无法转换回关卡
no_form_help = 请提供关卡文件、分享码、竞赛格式的棋盘，或 `S.#G` 这样的行
rows_no_ends = 这些行没有起点和终点
rows_no_ends_help = 请加上 `S` 和 `G`，或加 `--maze` 按迷宫读取
rows_as_maze_help = 如果这是迷宫，请加 `--maze`
boards_or_rows_help = 第一行被当作“宽 高”；如果它是棋盘的一行，请用 `.#SG` 书写，或加 `--maze`
ends_help = 请在地面格上放 `S` 和 `G`，或在命令中加 `--from ROW,COL` 和 `--to ROW,COL`
problem_empty = 文件是空的
problem_old_line_ends = 换行符是旧式 Mac 格式（CR），所以这条注释不会结束
problem_old_line_ends_help = 请用 Unix 或 Windows 换行符保存
problem_bare_rows = 这些行不在关卡之内
problem_bare_rows_help = 请写成 `Curling(name: "…", rows: ["S.#", "..G"])`，每行都加引号
problem_contest_format = 这像是竞赛格式，不是关卡文件
problem_contest_format_help = `curling judge` 可以读取，`curling convert` 可以将其转换为关卡
problem_no_kind = 缺少关卡类型
problem_unknown_kind = `{ $word }` 不是关卡类型
problem_kind_help = 关卡以 `Curling(` 或 `Maze(` 开头，关卡包以 `Pack(` 开头
problem_too_deep = 括号嵌套过深
problem_too_much = 内容远超一个关卡的容量
problem_too_much_help = 关卡最多 2048 行
problem_shape_help = 关卡的格式是 `Curling(name: "…", rows: ["S.#", …])`
problem_open_list = 此处之前缺少 `]`
problem_open_list_help = 请用 `]` 结束各行
problem_odd_quote = 这个引号在本行没有配对
problem_odd_quote_help = 文本和行都以 `"` 开始和结束
problem_fancy_quote = `{ $letter }` 不是半角引号
problem_fancy_quotes_help = 请在两端都改用 `"`
problem_fancy_comma = `{ $letter }` 不是半角逗号
problem_fancy_bracket = `{ $letter }` 不是半角括号
problem_full_width = `{ $letter }` 是全角字符
problem_equals = `=` 不能给字段赋值
problem_instead_help = 请改用 `{ $plain }`
problem_brace = 关卡中不能出现 `{ $letter }`
problem_brace_help = 请写成 `Curling( … )` 和 `rows: [ … ]`
problem_unquoted = 引号之外出现了{ $sort ->
        [no_break_space] 不换行空格（{ $code }）
        [full_width_space] 全角空格（{ $code }）
        [invisible] 不可见字符（{ $code }）
       *[visible] `{ $letter }`
    }
problem_unquoted_row_help = 请给每行加引号，注释以 `//` 开头
problem_unquoted_help = 请删除，或改为普通空格
problem_open_comment = 这条注释没有结束
problem_open_comment_help = 请用 `*/` 结束
problem_escape = 反斜杠表示转义的开始
problem_escape_help = 反斜杠请写成 `\\`
problem_cut_off = 文件提前结束了
problem_close_level_help = 请用 `)` 结束关卡
problem_close_both_help = 请用 `]` 结束各行，用 `)` 结束关卡
problem_wrong_bracket = 这个括号不匹配
problem_early_quote = 这个引号提前结束了文本
problem_early_quote_help = 文本中的引号请写成 `\"`
problem_no_comma = 此处之后缺少逗号
problem_no_comma_help = 每个字段和每行之后都要加 `,`；文本要加引号，其中的引号写成 `\"`
problem_no_colon = 此处之后缺少冒号
problem_no_colon_help = 请写成 `字段: 值`
problem_bare_some = `Some` 后面没有括号
problem_bare_some_help = 请写成 `Some(…)`，或去掉 `Some`
problem_trailing = 关卡结束后还有多余内容
problem_trailing_help = 请删除这部分，或把各关卡列在 `Pack` 中
problem_not_ron = 这不是 RON 格式：{ $reason }

## Fields

problem_unknown_field = `{ $name }` 不是 `{ $kind }` 的字段
problem_misspelt_help = 请写成 `{ $name }`
problem_fields_help = 可用的字段有 { $names }
problem_repeated_field = `{ $name }` 出现了两次
problem_repeated_field_help = 请删除其中一个
problem_missing_field = 缺少 `{ $name }`
problem_missing_field_help = 请添加 `{ $name }: { $example },`
problem_not_text = `{ $name }` 必须是带引号的文本
problem_not_text_help = 请写成 `{ $name }: "…"`
problem_not_number = `par` 必须是整数
problem_not_number_help = 请只写数字，或者省略

## Rows

problem_not_list = `rows` 不是列表
problem_rows_help = 请写成 `rows: ["S.#", "..G"]`
problem_too_tall = 共有 { $count } 行
problem_too_wide = 这一行有 { $count } 格
problem_size_help = { $kind ->
        [Maze] 迷宫
       *[Curling] 冰壶
    }关卡最大为 { $side } x { $side }
problem_uneven = 这一行有 { $count } 格，而其他行有 { $usual } 格
problem_uneven_help = 请用表示冰面的 `.` 把各行补成等长
problem_too_small = 关卡至少需要两格
problem_row_not_text = 这一行不是文本
problem_row_not_text_help = 请加上引号，如 `"S.#G"`
problem_not_tile = { $sort ->
        [space] 空格
        [tab] 制表符
        [line_break] 换行符
        [no_break_space] 不换行空格（{ $code }）
        [full_width_space] 全角空格（{ $code }）
        [invisible] 不可见字符（{ $code }）
       *[visible] `{ $letter }`
    }不是格子符号
problem_tiles_help = 格子符号有 `.` 冰面、`#` 冰块、`S` 起点、`G` 终点、`%` 岩石、`~` 水、`*` 雪和 `R` 红壶
problem_maze_tiles_help = 迷宫的格子符号有 `.` 地面、`#` 墙、`S` 起点和 `G` 终点
problem_piece_in_maze = `{ $letter }` 是冰壶关卡的符号，不能用于迷宫
problem_spacing_help = 冰面写作 `.`；一行的各格之间要么都加一个空格，要么都不加
problem_ellipsis_help = 编辑器把三个点合成了一个字符，请写成 `...`
problem_plain_dot_help = 冰面请用半角的 `.`
problem_plain_hash_help = 冰块请用半角的 `#`
problem_second_start = 这是第二个起点
problem_second_goal = 这是第二个终点
problem_second_help = { $pos } 处已有一个，请把其中之一改为 `.`

## The contest's format

problem_on_board = 第 { $number } 个棋盘：{ $cause }
problem_no_side = 此处应为棋盘的{ $side ->
        [height] 高度
       *[width] 宽度
    }
problem_no_side_help = 棋盘以 `宽 高` 开头
problem_long_side = { $side ->
        [height] 高度
       *[width] 宽度
    }超过了上限 { $limit }
problem_digits_help = 0 是冰面，1 是冰块，2 是起点，3 是终点
problem_board_cut_off = 输入在棋盘中途结束了
problem_starts = 这个棋盘有 { $count } 个起点（2），应为一个
problem_goals = 这个棋盘有 { $count } 个终点（3），应为一个

## A level that cannot be played

flaw_no_start = 此关没有起点
flaw_no_start_help = 请在出发处放一个 `S`
flaw_no_goal = 此关没有终点
flaw_no_goal_help = 请在要到达的地方放一个 `G`
flaw_too_large = 此关大于 { $side } x { $side }
flaw_no_route = 从起点到终点无路可走
flaw_pieces_in_maze = 迷宫中不能有岩石、水、雪或红壶
flaw_wrong_par = 标准投数是 { $par }（{ $moves }），不是 { $claimed }
flaw_wrong_par_help = 请写成 `par: { $par }`，或者省略
flaw_too_long = 此关需要 { $count } 投，上限是 { $limit } 投（{ $moves }）
flaw_too_long_help = 请去掉一个冰块，或把起点移近
flaw_impossible = 此关无论投多少次都无法过关
flaw_gave_up = 此关在 { $count } 投内无解，搜索到此为止；上限是 { $limit } 投
flaw_help = `curling edit` 可以显示每处改动的效果

## Packs that cannot be read

problem_is_pack = 这是关卡包，而这里需要单个关卡
problem_levels_not_list = `levels` 不是列表
problem_levels_help = 请写成 `levels: [Curling(…), Maze(…)]`
problem_not_level = 这不是关卡
shared_levels = 分享的关卡
problem_on_line = 第 { $line } 行：{ $cause }
code_pack_too_large = 此关卡包太大，无法生成分享码；请以文件分享
code_in_pack = “{ $name }”有问题：{ $cause }

## Share codes

code_not_a_code = 这不是分享码；分享码以 curl1-、curl2-、maze1-、seed1-、seed2- 或 pack1- 开头
code_damaged = 分享码有误或不完整，请重新复制
code_newer = 此分享码来自更新的版本
code_unfinished = 关卡要有起点和终点才能分享
code_too_large = 大于 { $side } x { $side } 的图只能以文件分享，不能用分享码

## Mazes that cannot be made

recipe_size = 迷宫的行数和列数为 1 到 { $side }，且至少有两格
recipe_same_ends = 入口和出口都是 { $pos }，两者必须不同
recipe_outside = { $pos } 在迷宫（{ $size }）之外
recipe_wall = { $pos } 是墙
recipe_position = 位置的格式为“行,列”，从 1 数起，如 3,12
recipe_off_shape = { $pos } 在形状之外
recipe_too_small = 带形状的迷宫至少要有 { $side } 行和列

## How a level falls short of a good one

advice_solutions = 最短解法有 { $count } 种，而非一种
advice_idle = { $count } 个闲置冰块，第一个在 { $pos }
advice_idle_pieces = { $count } 个闲置元素，第一个在 { $pos }
advice_repeats = { $count } 次同向连投，最好不超过 { $most } 次
advice_traps = { $count } 个陷阱，最好有 { $least } 个
advice_same = 旋转或翻转后与 { $other } 相同
advice_twin = 与 { $other } 雷同：解法中有连续六投相同
advice_dip = 难度回落：{ $other } 为 { $from }，此关为 { $to }
advice_untitled = 尚未命名

## The ideas that a solution can use

idea_run_up = 助跑
idea_lane = 开路
idea_restraint = 留一手
idea_second_visit = 故地重游
about_idea = { $idea ->
        [run-up] 先退离冰块，稍后再从同一侧撞它
        [lane] 穿过早先撞碎的冰块所在的格子
        [restraint] 留下一个冰块，稍后靠它停下
       *[second-visit] 从同一格朝同一方向投两次，停在不同位置
    }

## Pictures

picture_steps = { $count } 步
roll_block = 到 { $to }，撞碎 { $met }
roll_rock = 到 { $to }，被岩石挡住
roll_snow = 到 { $to }，停在雪上
roll_strike = 到 { $to }，击中 { $met }
roll_water = 到 { $to }，落入水中
roll_edge = 滑出边界
roll_goal = 到 { $to }，进入大本营
roll_then = { $first }，后者{ $next }
picture_no_route = 无路可走
picture_no_solution = { $count } 投内无解

## Worksheets

paper_a4 = A4
paper_letter = 信纸
sheet_mazes = 迷宫
sheet_answers = 答案
sheet_name = 姓名
sheet_caption = { $number }. { $name }
sheet_par = 标准 { $par } 投
sheet_page = 第 { $number } 页，共 { $count } 页
sheet_maze_rules = 从圆点画一条路到圆环，不能穿过线条。
sheet_rink_rules = 向上下左右投出冰壶，用标准投数到达大本营。冰壶一直滑到进入大本营或撞上冰块为止，冰块随即碎掉。不能滑出冰面，也不能朝紧贴着它的东西投。
sheet_key_stone = 你的冰壶
sheet_key_goal = 大本营（终点）
sheet_key_block = 冰块
sheet_key_rock = 岩石：不会碎
sheet_key_water = 水：壶会沉没
sheet_key_snow = 雪：壶停在上面
sheet_key_red = 红壶：被击中后滑行，不能进大本营
sheet_empty = 没有可打印的关卡
sheet_too_many = 练习纸最多容纳 { $count } 道题
sheet_too_fine = 行数或列数超过 { $side } 的迷宫太细密，无法打印
print_dots = 打印…
print_title = 打印练习纸
print_save = 保存为 PDF…
print_puzzles = 题数
print_this_one = 仅此题
print_per_page = 每页题数
print_paper = 纸张

## The campaign: Basics

name-basics = 入门
note-basics = 滑行、停下、撞碎：九个短关讲完全部规则。
name-first-stone = 第一壶
note-first-stone = 滑动、点击同一行或按方向键来投壶。冰壶进了大本营就会停下。
name-backstop = 挡板
note-backstop = 冰壶一直滑到冰块前才停下。
name-breakthrough = 突破
note-breakthrough = 挡住冰壶的冰块会碎掉，变成普通冰面。
name-thin-ice = 如履薄冰
note-thin-ice = 没有东西挡着，冰壶就会滑出边界。可以撤销重投。
name-too-close = 太近了
note-too-close = 不能朝紧贴冰壶的冰块投。试一下不扣次数。
name-there-and-back = 有去有回
note-there-and-back = 可以朝来的方向投回去，而且常常需要这样。
name-on-par = 达标
note-on-par = 标准投数是过关所需的最少次数，达标可得三颗星。
name-second-opinion = 请教一下
note-second-opinion = 卡住了？每条提示都比上一条多透露一点。
name-ten-stones = 十投为限
note-ten-stones = 每局可投十次，第十投过关也算数。

## The campaign: Run-up

name-run-up = 助跑
note-run-up = 太近了投不出？先退开，再撞过去。
name-step-back = 退一步
note-step-back = 紧贴冰壶的冰块需要助跑：先退开，再撞过去。
name-wind-up = 蓄势
name-short-fuse = 一触即发
name-two-steps-back = 退两步
name-right-hand = 右手
name-left-hand = 左手
name-side-door = 侧门
name-long-reach = 长臂
name-round-the-block = 绕一圈
name-the-wall = 高墙

## The campaign: Rock

name-rock = 岩石
note-rock = 它永远不碎，可以靠上两次。
name-hard-place = 硬骨头
note-hard-place = 岩石像冰块一样能挡住冰壶，但不会碎。
name-still-there = 岿然不动
note-still-there = 岩石留在原地，可以多次挡住冰壶。
name-cairn = 石堆
note-cairn = 岩石有四个面。
name-milestone = 里程碑
name-doorstop = 门挡
note-doorstop = 出发的地方值得再看一眼。
name-old-faithful = 老伙计
name-standing-stones = 巨石阵
note-standing-stones = 岩石还是那块，棋盘却已不同。
name-bedrock = 基岩
name-sundial = 日晷
name-millstone = 磨盘
name-touchstone = 试金石
name-between-two-rocks = 两石之间

## The campaign: Restraint

name-restraint = 留一手
note-restraint = 现在留下的冰块，稍后会帮你停下。
name-not-yet = 时机未到
note-not-yet = 留下一个冰块，稍后靠它停下。
name-picture-frame = 画框
name-over-the-top = 从上面绕
name-pinwheel = 风车
name-downhill = 下坡
name-scenic-route = 观光路线
name-plumb-line = 铅垂线
name-patience = 耐心
name-hold-your-fire = 引而不发
name-last-biscuit = 最后一块饼干
name-tight-corner = 急转弯
name-save-it-for-later = 留待后用

## The campaign: Snow

name-snow = 雪
note-snow = 一处柔软的落脚点，也是新的出发点。
name-soft-landing = 软着陆
note-soft-landing = 冰壶停在雪上，而不是雪前。
name-snowed-in = 大雪封门
note-snowed-in = 停在雪上的冰壶不会撞到东西，后面的冰块完好无损。
name-first-flurry = 初雪
note-first-flurry = 出发的地方值得再看一眼。
name-powder = 粉雪
note-powder = 雪只能护住冰块的一侧。
name-footprints = 脚印
note-footprints = 从雪上可以朝任何方向投。
name-snow-angel = 雪天使
name-drift = 雪堆
note-drift = 雪不会消失，回来时也许正用得上。
name-sleigh-ride = 乘雪橇
name-snowshoes = 雪鞋
name-snow-globe = 雪景球
name-blizzard = 暴风雪
name-whiteout = 白茫茫

## The campaign: Lane

name-lane = 开路
note-lane = 先撞碎冰块，稍后从那里通过。
name-clear-the-way = 清出道路
note-clear-the-way = 先撞碎冰块，稍后从那里通过。
name-swept-clean = 扫冰
name-shepherds-crook = 牧羊杖
name-staircase = 楼梯
name-hairpin = 发卡弯
name-back-stairs = 后楼梯
name-switchback = 之字路
name-snowplough = 铲雪车
name-bridle-path = 羊肠小道
name-open-road = 康庄大道
name-tunnel-vision = 管中窥豹
name-deep-water = 深水区

## The campaign: Water

name-water = 水
note-water = 大本营就在眼前，却在对岸。
name-wet-feet = 湿了鞋
note-wet-feet = 冰壶滑进水里就没了，想办法绕过去。
name-wrong-bank = 上错岸
note-wrong-bank = 水可挡不住壶。投之前先看清整条线路。
name-puddle = 水洼
note-puddle = 近在眼前，远在天边。
name-fishing-hole = 冰钓洞
note-fishing-hole = 有些冰块是你和水之间唯一的屏障。
name-ford = 浅滩
name-millpond = 池塘
name-far-shore = 彼岸
name-narrows = 海峡
name-oxbow = 月牙湖
name-lagoon = 环礁湖
name-archipelago = 群岛
name-cold-plunge = 冬泳

## The campaign: Second visit

name-second-visit = 故地重游
note-second-visit = 同一格，同一投，不同的结局。
name-echo = 回声
note-echo = 从同一格朝同一方向投，也可能停在别处。
name-once-more = 再来一次
name-boomerang = 回旋镖
name-refrain = 副歌
name-familiar-ground = 轻车熟路
name-old-haunts = 老地方
name-return-ticket = 往返票
name-been-here-before = 似曾相识
name-back-to-square-one = 回到原点
name-revolving-door = 旋转门
name-full-circle = 周而复始
name-groundhog-ice = 循环之冰

## The campaign: Take-out

name-take-out = 击打
note-take-out = 尽管撞开红壶，但别让它们进营。
name-tap-back = 轻推
note-tap-back = 红壶被击中后会像你的壶一样滑行，丢了也没关系。
name-own-goal = 乌龙壶
note-own-goal = 红壶进了大本营，这局就输了。
name-pass-it-on = 传击
note-pass-it-on = 红壶会把撞击传给它碰到的下一个。
name-nudge = 轻碰
name-corner-guard = 边区占位
note-corner-guard = 红壶也能撞碎冰块。
name-hit-and-stay = 打定
note-hit-and-stay = 先从侧面清开线路。
name-peel = 清壶
note-peel = 击打之前，先看红壶会去哪里。
name-promotion = 传进
name-chip-and-lie = 打甩
note-chip-and-lie = 该有挡板的地方没有？送一个过去。
name-run-back = 长传击打
name-wick = 擦边
name-shot-stone = 得分壶
note-shot-stone = 一个红壶可以反复利用。
name-big-weight = 大力击打
name-clean-sheet = 清场

## The campaign: Long game

name-long-game = 持久战
note-long-game = 计划更长，出错的方式也更多。
name-elbow-room = 回旋余地
note-elbow-room = 没有新规则，只是计划更长，出错的方式更多。
name-rooftops = 屋顶
name-slow-burn = 文火
name-marathon = 马拉松
name-the-ring = 圆环
name-horseshoe = 马蹄铁
name-the-long-way-home = 漫漫归途
name-overtime = 加时
name-crowded-house = 满营
name-cascade = 瀑布
name-grand-tour = 周游
name-coiled-spring = 弹簧

## The campaign: Club final

name-club-final = 俱乐部决赛
note-club-final = 经典技巧齐上阵，几乎一投都不能浪费。
name-guard-duty = 占位
note-guard-duty = 用上学到的一切，几乎一投都不能浪费。
name-opening-draw = 开局投准
name-the-raise = 传壶
name-hack-to-hack = 两端踏板
name-come-around = 旋进
name-freeze = 粘壶
name-last-stone-draw = 赛前投准
name-measuring-stick = 量壶尺
name-hurry-hard = 快扫！
name-silverware = 奖杯
name-extra-end = 加局
name-the-hammer = 后手

## The campaign: Mountain

name-mountain = 雪山
note-mountain = 在岩石和积雪之间，很容易兜圈子。
name-foothills = 山脚
note-foothills = 岩石和雪都不会消失，很容易兜圈子。
name-tree-line = 林线
name-base-camp = 登山营地
name-scree = 碎石坡
name-moraine = 冰川石垄
name-saddle = 山口
name-couloir = 雪沟
name-cornice = 雪崖
name-traverse = 横切
name-ridge-walk = 走山脊
name-false-summit = 假顶峰
name-summit = 顶峰

## The campaign: Thaw

name-thaw = 解冻
note-thaw = 水面与红壶：让谁沉下去，由你决定。
name-first-drip = 第一滴水
note-first-drip = 红壶也会沉入水中，这对你没有损失。
name-meltwater = 融水
name-slush = 雪泥
name-ice-floe = 浮冰
name-spring-tide = 大潮
name-flotsam = 漂流物
name-undertow = 暗流
name-sluice = 水闸
name-breakwater = 防波堤
name-high-water = 涨潮
name-whirlpool = 旋涡
name-open-sea = 汪洋

## The campaign: Ricochet

name-ricochet = 借力
note-ricochet = 把红壶停在岩石旁，再借它的力。
name-knock-on = 连锁
note-knock-on = 红壶碰到岩石会留在冰上，可以再次利用。
name-cannon = 连击
name-cushion = 库边
name-carom = 开伦
name-bank-shot = 翻袋
name-kiss-shot = 借球
name-bagatelle = 弹子盘
name-anvil = 铁砧
name-pinball = 弹珠台
name-snookered = 斯诺克
name-clockwork = 发条
name-trick-shot = 花式击打

## The campaign: Black ice

name-black-ice = 黑冰
note-black-ice = 只有冰面和冰块，还有看似正确的歧路。
name-dusk = 黄昏
note-dusk = 只有冰面和冰块，但歧路很长。
name-hairline = 细纹
name-glaze = 冰壳
name-blind-corner = 死角
name-mirage = 海市蜃楼
name-looking-glass = 镜中世界
name-red-herring = 障眼法
name-cold-trail = 线索中断
name-hall-of-mirrors = 镜厅
name-midnight = 午夜
name-polar-night = 极夜
name-absolute-zero = 绝对零度

## The campaign: Championship

name-championship = 锦标赛
note-championship = 四种元素全部登场，缺一不可。
name-opening-ceremony = 开幕式
note-opening-ceremony = 所有元素都上场，缺一不可。
name-round-robin = 循环赛
name-home-crowd = 主场
name-hog-line = 前掷线
name-tiebreak = 加赛
name-time-out = 暂停
name-quarter-final = 四分之一决赛
name-steal = 偷分
name-semi-final = 半决赛
name-bronze = 铜牌
name-silver = 银牌
name-gold = 金牌

## The campaign: Encore

name-encore = 返场
note-encore = 九个关卡，都是你见过的关卡的近亲。
name-roundabout = 环岛
note-roundabout = 这里每一关都有六投与你玩过的某关相同。认得出是哪关吗？
name-double-take = 再看一眼
name-second-thoughts = 三思
name-same-again = 照旧
name-lap-of-honour = 绕场致意
name-double-takeout = 双飞
name-burnt-stone = 触壶
name-figure-eight = 八字形
name-the-port = 穿门
