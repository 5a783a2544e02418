# Japanese. The messages are explained in en.ftl, and the rest in docs/languages.md.

## This language

language_name = 日本語
quote_marks = 「」
digit_group_mark = ,
decimal = { $whole }.{ $fraction }
seconds = { $number }秒

## Glue

verbatim = { $text }
sentence = { CAPITAL($clause) }
two_facts = { $first } · { $second }
two_ways = { $first }、{ $second }
either = { $first }または{ $second }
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

ok = OK
cancel = キャンセル
back = 戻る
menu = メニュー
undo = 元に戻す
redo = やり直す
restart = 最初から
hint = ヒント
again = もう一度
play = プレイ
share = 共有
later = 次へ
less_of = { $setting }：減らす
more_of = { $setting }：増やす

## The main menu and its lists

curling = カーリング
continue_game = つづきから
level_packs = ステージ集
level_pack = ステージ集
daily_level = 今日のステージ
endless = エンドレス
random_maze = ランダム迷路
level_editor = ステージ作成
unfinished_games = 中断したゲーム
open_code = コード入力
open_code_help = 共有コードかリンクを貼り付けるか、入力してください。
how_to_play = 遊び方
settings = 設定
quit = 終了
won_of = { $won }/{ $count } クリア
own_levels_go_in = 自作のステージの保存先：{ $folder }
open_level_file = ファイルを開く…
numbered_name = { $number }. { $name }
cannot_be_played = プレイ不可
seen = 解答を見た
maze_of_size = 迷路 { $size }
endless_caption = ステージはその場で作られ、最短の解答はひとつだけです。
pars = パー{ $least }～{ $most }
endless_tally = ヒントなしのパー連続記録は{ $run }。ベストは{ $best }。これまでのステージ数は{ $count }。
endless_at_stake = ステージの途中です。別の難しさを選ぶと、連続記録{ $run }が途切れます。
run_is = { $run }連続
with_pieces = 岩・水・雪・赤ストーン
adapts = 腕前に合わせる
best_run = 最高{ $best }連続
tier_adaptive = おまかせ
tier_easy = かんたん
tier_medium = ふつう
tier_hard = むずかしい
tier_expert = エキスパート
unfinished_caption = 最近の{ $count }件が残ります。
not_begun = 未プレイ
throws_made = { $count }投済み
pack_complete = ✓ 全クリア

## The daily levels

calendar = カレンダー
new_today = 本日の新作
won_today = ✓ クリア
streak = { $count }日連続
daily_classic = クラシック
daily_pieces = 新ピース
earlier_month = 前の月
later_month = 次の月
day_streak = 連続日数
solved = ✓ クリア
at_par = ★ 自力でパー
weekday_initial = { $day ->
        [1] 月
        [2] 火
        [3] 水
        [4] 木
        [5] 金
        [6] 土
       *[7] 日
    }
not_yet_won = 未クリア
day_score = { $over ->
        [0] ★★★ パー
        [1] ★★☆ 1オーバー
        [2] ★★☆ 2オーバー
       *[other] ★☆☆ { $over }オーバー
    }
day_results =
    { $date }
    クラシック：{ $classic }
    新ピース：{ $pieces }
shared_result = カーリング { $results }
shared_streak = 記録：{ $streak }
copied_result = 結果をコピーしました

## Any game

numbered = No. { $number }
place_in_pack = { $pack } · { $number }/{ $count }
place_file = ステージファイル
place_shared = 共有
by_author = 作者：{ $author }
seed_is = シード { $seed }
maze_name = { $style } { $size }
opening = 開いています…
next = 次へ
next_pack = 次のステージ集
new_maze = 新しい迷路
done = 完了
paused = 一時停止中
resume = 再開
skip = 次のステージへ進む
copy_code = 共有コードをコピー
share_link = リンクを共有
edit_this = このステージを編集
choose_level = ステージを選ぶ
choose_difficulty = 難易度を選ぶ
set_up_maze = 迷路の設定
back_to_editor = エディターに戻る
main_menu = メインメニュー
new_best = 新記録
with_hints = ヒントあり
copied = コピーしました：{ $code }
no_clipboard = クリップボードを使えません。メモしてください：{ $code }
shared_with_flaw = 共有しましたが、プレイできません：{ $flaw }。
problem_with_help = { $problem }。{ $help }。
pinch_zooms = 2本指でズームと移動ができます。

## Curling

throws = { $count }投
throws_left = 残り{ $count }投
par = パー{ $par }
best = ベスト{ $best }
swipe_anywhere = どこでもスワイプ
rules_in_brief = ストーンをハウスに入れましょう。ブロックはストーンを止めて壊れます。外に出ると失敗です。
throw_label = { $dir ->
        [right] 右に投げる
        [down] 下に投げる
        [left] 左に投げる
       *[up] 上に投げる
    }
replay = リプレイ
try_again = 再挑戦
rewind = 巻き戻す
stop = 停止
back_to_par = パーに戻る
hint_more = もっと見る
hint_which_throw = どの方向？
hint_show_all = 全部見る
hint_par = あと{ $count }投で、まだパーを狙えます。
hint_win = { $number }投目でパーを逃しましたが、あと{ $count }投でクリアできます。
hint_lost = ここからはクリアできません。原因は{ $number }投目（{ $way }）です。
hint_throw = { $dir ->
        [right] 右に投げましょう。
        [down] 下に投げましょう。
        [left] 左に投げましょう。
       *[up] 上に投げましょう。
    }
hint_solution = { $ways }。
verdict_par = パー！
verdict_over_par = { $count }オーバー
verdict_seen = 解答を見ました
verdict_fell = シートの外へ
verdict_out_of_throws = ショット切れ
seen_detail = 自分でクリアすると星がもらえます。
lost_detail = 1投戻すか、最初からやり直しましょう。
verdict_drowned = 水に落ちた
verdict_red_scored = 赤がハウスに入った
pack_finished = 「{ $pack }」を全クリア！
refused = { $piece ->
        [rock] 岩に接しているので、その方向には滑れません。
        [red] 赤ストーンに接しているので、その方向には滑れません。
       *[block] ブロックに接しています。壊すには助走が必要です。
    }

## Mazes

maze = 迷路
against_the_clock = タイムアタック
size = サイズ
maze_preset = { $number ->
        [0] 小
        [1] 中
        [2] 標準
        [3] 大
        [4] 特大
       *[other] カスタム
    }
rows = 行
columns = 列
style = スタイル
seed = シード
any_seed = 毎回ランダム
entrance = 入口
exit = 出口
fog = 霧
start = スタート
side_help = 1～{ $most }。
side_out_of_range = 1～{ $most }の整数にしてください
seed_help = 同じシードからは同じ迷路ができます。空欄なら毎回変わります。
bad_seed = シードは0～{ $most }の整数です
end_help = 「行,列」を1から数えて入力します。空欄なら角になります。
setup_example = { $about }。図は一例です。
setup_best = { $about }。このサイズのベストは{ $time }。
steps = { $count }歩
step_label = { $dir ->
        [right] 右へ進む
        [down] 下へ進む
        [left] 左へ進む
       *[up] 上へ進む
    }
best_at_size = ベスト { $time }
best_in_maze = この迷路のベスト { $time }
new_best_in_maze = この迷路の自己ベスト
clock_starts = 最初の一歩で計測が始まります。
clock_resumes = 次の一歩で計測を再開します。
all_the_way = 出口まで
fog_on = 霧：オン
fog_off = 霧：オフ
give_up = ギブアップ
go_on = 続ける
show_way = 道を見る
watch = 探索を見る
verdict_escaped = { $time }で脱出
verdict_gave_up = { $time }でギブアップ
gave_up_detail = 道を見るまでは続けられます。
two_routes = { $count }歩（細い赤）· 最短{ $fewest }歩（太い黄）

## The ladder

mazes = 迷路
custom_maze = カスタム迷路
ladder_caption = ヒントなしでカードのタイム以内に脱出すると星3つ。
ladder_place = 迷路 { $number }/{ $count }
ladder_name = { $number ->
        [1] はじめの一歩
        [2] わき道
        [3] ひと回り
        [4] 長い道
        [5] 海霧
        [6] 流氷原
        [7] ハート
        [8] ホワイトアウト
        [9] 北極星
        [10] 氷河
        [11] 極夜
       *[12] 極点
    }
ladder_target = { $seconds }秒以内で星{ $count }つ
ladder_begin = { $target }。スワイプするか、通路を選ぶか、キーで進みます。
ladder_try_unaided = やり直すと星が増えます
ladder_stars = 星{ $count }個
whole_seconds = { $count }秒
in_fog = 霧
choose_maze = 迷路を選ぶ
advanced = 詳細設定
maze_shape = 形
plainly_about = { $style ->
        [scatter] 壁がランダムに散らばります
        [winding] 通路が長く、正解の道はひとつ
        [branching] 短い行き止まりが多く、正解の道はひとつ
        [uniform] いろいろ混ざって、正解の道はひとつ
       *[braided] ループがあり、行き止まりはわずか
    }

## Watching a search

pause = 一時停止
step = コマ送り
slower = 遅く
faster = 速く
lesson = 道の探し方
step_back = 1つ戻す
compare = 比べる
just_one = 1つだけ
lesson_pace = 毎秒{ $count }ステップ
lesson_depth_first = 塗られたマスはスタックの中で、ペンギンが一番上。×は行き止まり、数字はスタートからの歩数です。
lesson_breadth_first = 塗られたマスはキューで古い順に待機中。×は先がなかったマス、数字はスタートからの歩数です。
lesson_astar = 塗られたマスは「歩数＋ゴールまでの距離」の小さい順に待機中。×は先がなかったマスです。
lesson_both = どちらも1ステップずつ進みます。塗られたマスは待機中、×は行き止まりです。
lesson_move_ends = マスを選ぶとゴールが移ります。スタートを動かすには、先にその輪を選びます。
lesson_put_start = スタートにするマスを選んでください。
lesson_put_goal = ゴールにするマスを選んでください。
search_name = { $method ->
        [stack] 深さ優先
        [astar] A*
       *[shortest] 幅優先
    }
search_totals = { $method ->
        [stack] プッシュ{ $pushes }、ポップ{ $pops }
       *[other] 追加{ $pushes }、取り出し{ $pops }
    }
search_holding = { $method ->
        [stack] スタック
       *[other] キュー
    }（{ $count }）
search_in_hand = 処理中：{ $pos }
search_cost = { $pos }: { $steps }+{ $to_go }
search_found = { $count }歩の経路
search_failed = 経路はありません

## The editor

editor = エディター
untitled = 無題
shared_level = 共有されたステージ
numbered_board = 盤面{ $number }
unsaved = 未保存
tool_block = ブロック
tool_wall = 壁
tool_start = スタート
tool_goal = ゴール
tool_ice = 氷
tool_floor = 床
tool_rock = 岩
tool_water = 水
tool_snow = 雪
tool_red = 赤
paint_by_touch = タップかドラッグで描きます。2本指でズーム。
play_test = テスト
more_tools = その他
rotate = 回転
flip = 反転
shift = ずらす
shift_label = { $dir ->
        [right] 右にずらす
        [down] 下にずらす
        [left] 左にずらす
       *[up] 上にずらす
    }
make_harder = 難しくする
tidy = 整理する
show_solution = 解答を表示
show_what_if = マスを変えたときのパー
solving = 計算中…
finishes_in = ✓ { $count }投でクリア
out_in = ✓ { $count }歩で脱出
by_shortest_route = 最短経路の場合
no_start = ✗ スタートなし
no_start_help = 「スタート」ツールで置いてください
no_goal = ✗ ゴールなし
no_goal_help = 「ゴール」ツールで置いてください
needs_throws = ✗ { $count }投かかります
limit_is = 上限は{ $limit }投
not_within = ✗ { $count }投以内では無理
search_gave_up = そこで探索を打ち切りました
cannot_be_finished = ✗ クリア不可能
no_way = ゴールへの道がありません
good_level = 良いステージです
shortest_solutions = 最短の解答
idle_blocks = 使われないピース
repeated_throws = 同じ方向の連投
traps = ひっかけ
difficulty = 難易度
needs_winnable = クリアできるステージが必要です。
tidy_already = すでに整理されています。
none_harder = 良さを保ったまま難しくする小さな変更は見つかりません。
two_squares = ステージには2マス以上必要です
details = 詳細
name = 名前
author = 作者
note = メモ
note_help = プレイ中、盤面の下に表示されます。
kind = 種類
make_easier = 易しくする
make_winnable = 解けるようにする
none_easier = 良さを保ったまま易しくする小さな変更は見つかりません。
winnable_already = すでにクリアできます。
needs_ends = スタートとゴールが必要です。
trial_is_lost = この盤面はまだクリアできないため、ヒントはありません。
show_reach = ストーンが届く場所
previous_level = 前へ
to_pack = 一覧
no_more_levels = その先にステージはありません。

## The pack editor

pack_editor = ステージ集の編集
packs_dots = ステージ集…
your_packs = 自分のステージ集
new_pack = 新しいステージ集
new_pack_help = プレイヤーに表示される名前です。
pack_details = 名前・作者・メモ
pack_is_empty = まだステージがありません。追加しましょう。
open_folder = フォルダーを開く
add_level = 追加
add_a_level = ステージを追加
edit_chosen = 編集
move_earlier = 前へ
move_later = 後ろへ
duplicate = 複製
rename = 名前を変更
remove = 削除
level_removed = ステージを削除しました。「元に戻す」で復元できます。
draw_level = ステージを描く
draw_maze = 迷路を描く
generate_dots = 自動生成…
generate = 生成
par_setting = パー
size_setting = サイズ
piece_setting = ピース
no_piece = なし
none_generated = 条件に合うステージができませんでした。もう一度試すか、盤面を大きくしてください。
my_pack = マイステージ集
too_many_to_add = 一度に追加できるのは{ $most }ステージまでです。
stars_in_all = 星{ $count }個

## Files

new_level = 新しいステージ
open = 開く
open_dots = 開く…
save = 保存
save_as = 名前を付けて保存…
save_as_title = 名前を付けて保存
download = ダウンロード
browse = 参照…
from_device = この端末から…
path_help = { $folder } の中の名前か、フルパス。
path_help_page = このブラウザに保存するステージの名前。
more_files = ほか{ $count }件は名前を入力して開けます。
no_such_file = ファイル { $path } はありません
nothing_chosen = ファイルが選ばれていません。選択画面が出ない場合は名前を入力してください。
saved = { $path } を保存しました
file_changed = ファイル { $path } は、読み込んだあとに変更されています。
file_taken = ファイル { $path } はすでにあります。
file_not_saved = { $path } を保存できません：{ $cause }。
replace_title = 上書きしますか？
replace_it = 上書き
unsaved_title = 変更を保存しますか？
unsaved_detail = 「{ $name }」に未保存の変更があります。
dont_save = 保存しない
rescue_title = 未保存の作業
rescue_detail = 「{ $name }」を保存する前にゲームが終了しました。
restore_it = 復元する
throw_away = 破棄する
not_now = あとで

## Pasting, and keeping a pack

paste = 貼り付け
nothing_to_paste = クリップボードにテキストがないか、読み取りが許可されていません。
no_file_manager = フォルダーを開けませんでした。場所：{ $folder }
is_it_a_maze = これは迷路ですか？
play_as_maze = 迷路として遊ぶ
keep_offer = 「{ $pack }」を手元に残すには、メニューの「ステージ集を保存」を選びます。
keep_pack = ステージ集を保存
pack_kept = ステージ集に追加しました。
open_levels_folder = フォルダーを開く
edit_pack = ステージ集を編集

## Saved data

save_damaged = セーブファイルが壊れていました。{ $path } として残してあります。
save_newer = ファイル { $path } は新しいバージョンのものです。書き換えないため、変更は保存されません。
save_failed = 保存できません：{ $cause }。変更は終了するまで有効です。
cause_full = 空き容量がありません
cause_forbidden = 書き込みが許可されていません
cause_other = システムエラー（{ $reason }）
export_data = データ書き出し
import_data = データ読み込み
export_lacks = 書き出しましたが、読めないファイル{ $count }件は含まれません。{ $first }
imported = データを追加しました。
backup_damaged = 「データ書き出し」のファイルではないか、壊れています。
backup_newer = 新しいバージョンのファイルです。
backup_too_large = ファイルが上限の256 MiBを超えています。

## Settings

language = 言語
language_automatic = 自動
volume = 音量
volume_level = { $percent ->
        [0] オフ
       *[other] { $percent }%
    }
animation_speed = 動きの速さ
pace_slow = 遅い
pace_normal = ふつう
pace_fast = 速い
reduced_motion = 動きを減らす
dead_end_warning = クリア不能になったら知らせる
fog_in_mazes = 迷路の霧
full_screen = フルスクリーン
display = 表示
text_size = 文字サイズ
text_percent = { $percent }%
high_contrast = ハイコントラスト

## Keys

key_name = { $key ->
        [Right] →
        [Down] ↓
        [Left] ←
        [Up] ↑
        [Ctrl] Ctrl
        [Shift] Shift
        [Enter] Enter
        [Space] Space
        [Bksp] BS
        [Del] Del
        [Ins] Ins
        [Home] Home
        [End] End
        [PgUp] PgUp
        [PgDn] PgDn
        [Stick] スティック
       *[other] { $key }
    }
key_chord = { $first } { $second }
four_keys = { $up } { $left } { $down } { $right }
no_key = （未設定）
zoom_advice = ホイールか { $closer } と { $farther } でズームします。
paint_advice = クリックかドラッグ、または { $moves } と { $key } で描きます。
keyboard_advice = { $moves } で動かします。ボタンにはキーが表示され、{ $next } で選べます。
gamepad_advice = { $moves } で動かします。{ $menu } でメニュー。
keys = キー設定
keys_device = 機器
keys_section = 操作
section_general = 全般
section_playing = プレイ
section_search = 探索
reset_all_keys = すべて初期化
reset_keys_title = すべて初期化しますか？
reset_keys_detail = すべての操作のキーとボタンが初期設定に戻ります。
keys_were_reset = すべてのキーを初期設定に戻しました。
keys_in_conflict = ✗ 重複：{ $commands }
key_conflict = ✗ { $key } は「{ $command }」にも使われています。
keys_that_stay = { $way_out } は常に「戻る」かメニューです。メニューでは矢印と { $confirm } が常に使えます。
change_key = 変更
add_key = 追加
clear_keys = 解除
usual_keys = 初期化
press_key = 新しいキーを押してください。{ $way_out } でキャンセル。
press_button = 新しいボタンを押してください。{ $way_out } でキャンセル。

## The commands that keys are bound to, where no button's label names them

command_move = { $dir ->
        [right] 右
        [down] 下
        [left] 左
       *[up] 上
    }へ
command_confirm = 決定
command_back = 戻る／メニュー
command_leave = 画面を閉じる
command_next_control = 次のボタン
command_previous_control = 前のボタン
command_earlier_page = 前のページ
command_later_page = 次のページ
command_zoom_in = 拡大
command_zoom_out = 縮小
command_paste = ステージを貼り付け
command_print = 印刷
command_next = 次のステージ
command_look_around = 周りを見る
command_explore = 盤面を調べる
command_play_or_pause = 再生／一時停止
command_step = 1つ進める
command_step_back = 1つ戻す
command_other_search = 別の探索
command_side_by_side = 並べて比較
command_tool = ツール：{ $tool }
command_next_tool = 次のツール
command_paint = 描く
command_erase = 消す
command_make_easier = 易しくする
command_make_winnable = 解けるようにする
command_show_reach = ストーンが届く場所を表示

## The keyboard on the screen

screen_keyboard = 画面キーボード
other_letters = 文字の切り替え
caret_left = カーソルを左へ
caret_right = カーソルを右へ
select_all = すべて選択
delete_letter = 削除

## The page, before the game has started

page_description = 止まらないストーンを操るパズルゲーム。
page_loading = 読み込み中
page_no_webgl = このゲームにはWebGL2が必要ですが、このブラウザでは使えません。新しいブラウザを使うか、グラフィックアクセラレーションをオンにしてください。
page_no_download = ゲームをダウンロードできませんでした。接続を確認して、ページを再読み込みしてください。
page_crashed = 問題が発生しました。進行状況は保存されています。ページを再読み込みすると続きから遊べます。

## How to play

rule_throw = ストーンを上下左右に投げます。何かに当たるまで滑り続けます。
rule_block = ブロックはストーンを止めて壊れます。接しているブロックには投げられません。
rule_edge = シートの外に出ると失敗です。
rule_goal = 10投以内に、ゴールのハウスに入れましょう。
rule_par = パーはクリアに必要な最少の投数です。達成すると星3つ。
rule_rock = 岩はストーンを止め、壊れません。
rule_water = 水に入ったストーンは沈みます。
rule_snow = 雪に乗ったストーンはそのマスで止まります。
rule_red = 赤ストーンは当てると滑ります。ハウスに入れてはいけません。
rule_maze = 迷路ではゴールまでのタイムを競います。
by_keyboard = キーボード
by_mouse = マウス
how_by_mouse = ストーンと同じ行か列をクリック、またはスワイプ。迷路では行き先を指します。
by_touch = タッチ
how_by_touch = スワイプで投げられます。迷路では行きたい場所をタッチ。
by_gamepad = ゲームパッド
large_boards = 大きな盤面

## For screen readers: controls

board = 盤面
unavailable = 使用不可
setting_is = { $setting }：{ $value }
stars_earned = 星3個中{ $count }個

## For screen readers: boards

two_sentences = { $first }{ $second }
square = { $row }行{ $column }列
square_holds = { $thing }、{ $square }。
thing = { $thing ->
        [stone] 自分のストーン
        [stone_on_snow] 雪の上の自分のストーン
        [block] ブロック
        [start] スタート
        [goal] ハウス
        [rock] 岩
        [water] 水
        [snow] 雪
        [red] 赤ストーン
        [red_on_snow] 雪の上の赤ストーン
        [edge] 端
        [you] 現在地
        [floor] 床
        [walked] 通った床
        [wall] 壁
        [exit] 出口
        [fog] 霧
       *[ice] 氷
    }
board_size = 盤面は{ $rows }行{ $columns }列です。
board_ends = 盤面の端です。
look_around = 周りを見る
explore = 盤面を調べる
explore_help = 枠を動かすと、マスを読み上げます。
explore_label = { $dir ->
        [right] 右
        [down] 下
        [left] 左
       *[up] 上
    }を調べる
board_keys = { $look }で周りを見て、{ $explore }で盤面を調べます。
lies_beside = { $way }：すぐ隣に{ $thing }。
lies_beyond = { $way }：氷{ $count }マスの先に{ $thing }。
told_position = ストーンは{ $stone }、ハウスは{ $goal }です。
told_stone_gone = ストーンはありません。ハウスは{ $goal }です。
told_par = パーは{ $par }です。
told_throws_left = 残り{ $count }投。
told_roll = { $halt ->
        [block] ストーンは{ $square }で止まり、{ $met }のブロックが壊れました。
        [rock] ストーンは岩に当たり、{ $square }で止まりました。
        [snow] ストーンは{ $square }の雪の上で止まりました。
        [strike] ストーンは赤ストーンに当たり、{ $square }で止まりました。
        [water] ストーンは{ $square }の水に沈みました。
        [edge] ストーンはシートの外に出ました。
       *[goal] ストーンがハウスに入りました。
    }
told_red_roll = { $halt ->
        [block] 赤ストーンは{ $square }で止まり、{ $met }のブロックが壊れました。
        [rock] 赤ストーンは岩に当たり、{ $square }で止まりました。
        [snow] 赤ストーンは{ $square }の雪の上で止まりました。
        [strike] 赤ストーンは別の赤に当たり、{ $square }で止まりました。
        [water] 赤ストーンは{ $square }の水に沈みました。
        [edge] 赤ストーンはシートの外に出ました。
       *[goal] 赤ストーンがハウスに入りました。
    }
hint_keep_marked = 印のブロックは残しましょう。あとで必要になります。
hint_last_throw_marked = ラストショットは印のマスから投げます。
told_keep = { $square }のブロックは残しましょう。あとで必要になります。
told_last_throw = ラストショットは{ $square }から投げます。
told_maze_position = 現在地は{ $you }、出口は{ $exit }です。
told_ways = 進める方向：{ $ways }。
way_walked = { $way }（通過済み）
told_step = { $square }。
told_bump = 壁があります。
corridor_shut = { $way }：壁。
corridor = { $way }：{ $count }歩{ $end ->
        [exit] で出口です。
        [fog] 進めて、その先は霧です。
       *[wall] 進めます。
    }
corridor_turning = { $count }歩先に曲がり角があります。
told_way_out = { $extent ->
        [part] 出口への道の始まり
       *[whole] 出口への道
    }：{ $legs }。
leg = { $way }に{ $count }歩

## Level files, share codes and what is wrong with them

style_scatter = 散らばり
style_winding = くねくね
style_branching = 枝分かれ
style_uniform = 一様
style_braided = 網目
about_scatter = 各マスが2分の1の確率で壁になります
about_winding = 通路が長く、正解の道はひとつ
about_branching = 短い行き止まりが多く、正解の道はひとつ
about_uniform = どの全域木も同じ確率で現れます
about_braided = ループがあり、行き止まりはわずか
about_piece = { $piece ->
        [rock] ストーンを止め、壊れません
        [water] ストーンを沈めます
        [snow] ストーンをその上で止めます
       *[red] 当たると滑ります。ハウスに入れてはいけません
    }
about_shortest = 幅優先探索による最短経路
about_stack = 右・下・左・上の順に試す、教科書どおりのスタック探索
about_astar = マンハッタン距離を使うA*による最短経路
shape_rectangle = 四角
shape_circle = 円
shape_heart = ハート
shape_star = 星

## Where a problem is

problem_at = { $file }:{ $line }:{ $column }: { $cause }
problem_in = { $file }：{ $cause }
problem_more = ほかに同様のものが{ $count }件

## A file that cannot be read

problem_not_found = そのファイルやフォルダーはありません
problem_is_folder = ファイルではなくフォルダーです
problem_unreadable = 読み込めません：{ $reason }
problem_no_levels = ステージが入っていません
problem_too_large = ファイルが上限の16 MiBを超えています
problem_not_utf8 = UTF-8のテキストではありません
problem_not_utf8_help = UTF-8で保存してください

## Text that is not RON

no_way_back = 画像をステージに戻すことはできません
no_form = ステージが見つかりません。図をステージに戻すこともできません
no_form_help = ステージファイル、共有コード、コンテスト形式の盤面、または`S.#G`のような行を渡してください
rows_no_ends = スタートもゴールもありません
rows_no_ends_help = `S`と`G`を入れるか、`--maze`を付けて迷路として読み込んでください
rows_as_maze_help = 迷路なら`--maze`を付けてください
boards_or_rows_help = 1行目を「幅 高さ」として読みました。盤面の行なら`.#SG`で書くか、`--maze`を付けてください
ends_help = 床のマスに`S`と`G`を置くか、コマンドに`--from ROW,COL`と`--to ROW,COL`を付けてください
problem_empty = ファイルが空です
problem_old_line_ends = 改行が古いMac形式（CR）のため、このコメントが終わりません
problem_old_line_ends_help = UnixかWindowsの改行で保存してください
problem_bare_rows = これらの行はステージの外にあります
problem_bare_rows_help = 各行を引用符で囲み、`Curling(name: "…", rows: ["S.#", "..G"])`と書いてください
problem_contest_format = ステージファイルではなく、コンテスト形式のようです
problem_contest_format_help = `curling judge`で読めます。`curling convert`でステージに変換できます
problem_no_kind = ステージの種類がありません
problem_unknown_kind = `{ $word }`はステージの種類ではありません
problem_kind_help = ステージは`Curling(`か`Maze(`で、ステージ集は`Pack(`で始まります
problem_too_deep = 括弧の入れ子が深すぎます
problem_too_much = ステージに収まる量を大きく超えています
problem_too_much_help = ステージは最大2048行です
problem_shape_help = ステージは`Curling(name: "…", rows: ["S.#", …])`の形です
problem_open_list = この前に`]`がありません
problem_open_list_help = 行のリストを`]`で閉じてください
problem_odd_quote = この引用符と対になるものが同じ行にありません
problem_odd_quote_help = テキストと行は`"`で囲みます
problem_fancy_quote = `{ $letter }`は半角の引用符ではありません
problem_fancy_quotes_help = 両端とも`"`にしてください
problem_fancy_comma = `{ $letter }`は半角のカンマではありません
problem_fancy_bracket = `{ $letter }`は半角の括弧ではありません
problem_full_width = `{ $letter }`は全角文字です
problem_equals = `=`ではフィールドを設定できません
problem_instead_help = 代わりに`{ $plain }`と書いてください
problem_brace = `{ $letter }`はステージでは使えません
problem_brace_help = `Curling( … )`、`rows: [ … ]`と書いてください
problem_unquoted = { $sort ->
        [no_break_space] ノーブレークスペース（{ $code }）
        [full_width_space] 全角スペース（{ $code }）
        [invisible] 見えない文字（{ $code }）
       *[visible] `{ $letter }`
    }が引用符の外にあります
problem_unquoted_row_help = 各行を引用符で囲み、コメントは`//`で始めてください
problem_unquoted_help = 削除するか、半角スペースにしてください
problem_open_comment = このコメントが閉じていません
problem_open_comment_help = `*/`で閉じてください
problem_escape = バックスラッシュはエスケープの始まりです
problem_escape_help = バックスラッシュは`\\`と書いてください
problem_cut_off = ファイルが途中で終わっています
problem_close_level_help = ステージを`)`で閉じてください
problem_close_both_help = 行のリストを`]`で、ステージを`)`で閉じてください
problem_wrong_bracket = この括弧は対応していません
problem_early_quote = この引用符でテキストが途切れています
problem_early_quote_help = テキスト中の引用符は`\"`と書いてください
problem_no_comma = このあとにカンマがありません
problem_no_comma_help = フィールドと行のあとに`,`を付けます。テキストは引用符で囲み、その中の引用符は`\"`と書きます
problem_no_colon = このあとにコロンがありません
problem_no_colon_help = `フィールド: 値`と書いてください
problem_bare_some = `Some`のあとに括弧がありません
problem_bare_some_help = `Some(…)`と書くか、`Some`を省いてください
problem_trailing = ステージの終わりのあとに続きがあります
problem_trailing_help = この部分を削除するか、ステージを`Pack`にまとめてください
problem_not_ron = RON形式ではありません：{ $reason }

## Fields

problem_unknown_field = `{ $name }`は`{ $kind }`のフィールドではありません
problem_misspelt_help = `{ $name }`と書いてください
problem_fields_help = 使えるフィールドは { $names } です
problem_repeated_field = `{ $name }`が2回あります
problem_repeated_field_help = どちらかを削除してください
problem_missing_field = `{ $name }`がありません
problem_missing_field_help = `{ $name }: { $example },`を追加してください
problem_not_text = `{ $name }`は引用符で囲んだテキストにしてください
problem_not_text_help = `{ $name }: "…"`と書いてください
problem_not_number = `par`は整数にしてください
problem_not_number_help = 数字だけを書くか、省いてください

## Rows

problem_not_list = `rows`がリストではありません
problem_rows_help = `rows: ["S.#", "..G"]`と書いてください
problem_too_tall = { $count }行あります
problem_too_wide = この行は{ $count }マスあります
problem_size_help = { $kind ->
        [Maze] 迷路
       *[Curling] カーリング
    }のステージは最大{ $side } x { $side }です
problem_uneven = この行は{ $count }マスですが、ほかの行は{ $usual }マスです
problem_uneven_help = 氷の`.`で、すべての行を同じ長さにしてください
problem_too_small = ステージには2マス以上必要です
problem_row_not_text = この行はテキストではありません
problem_row_not_text_help = `"S.#G"`のように引用符で囲んでください
problem_not_tile = { $sort ->
        [space] スペース
        [tab] タブ
        [line_break] 改行
        [no_break_space] ノーブレークスペース（{ $code }）
        [full_width_space] 全角スペース（{ $code }）
        [invisible] 見えない文字（{ $code }）
       *[visible] `{ $letter }`
    }はマスの記号ではありません
problem_tiles_help = 記号は`.`氷、`#`ブロック、`S`スタート、`G`ゴール、`%`岩、`~`水、`*`雪、`R`赤ストーンです
problem_maze_tiles_help = 迷路の記号は`.`床、`#`壁、`S`スタート、`G`ゴールです
problem_piece_in_maze = `{ $letter }`はカーリングの記号で、迷路では使えません
problem_spacing_help = 氷は`.`と書きます。スペースはすべてのマスの間に1つずつ入れるか、まったく入れないでください
problem_ellipsis_help = エディターが3つの点を1文字にまとめています。`...`と書いてください
problem_plain_dot_help = 氷は半角の`.`で書いてください
problem_plain_hash_help = ブロックは半角の`#`で書いてください
problem_second_start = 2つ目のスタートです
problem_second_goal = 2つ目のゴールです
problem_second_help = すでに{ $pos }にあります。どちらかを`.`にしてください

## The contest's format

problem_on_board = 盤面{ $number }：{ $cause }
problem_no_side = ここには盤面の{ $side ->
        [height] 高さ
       *[width] 幅
    }が必要です
problem_no_side_help = 盤面は`幅 高さ`で始まります
problem_long_side = { $side ->
        [height] 高さ
       *[width] 幅
    }が上限の{ $limit }を超えています
problem_digits_help = 0は氷、1はブロック、2はスタート、3はゴールです
problem_board_cut_off = 入力が盤面の途中で終わっています
problem_starts = この盤面のスタート（2）は1つではなく{ $count }個です
problem_goals = この盤面のゴール（3）は1つではなく{ $count }個です

## A level that cannot be played

flaw_no_start = このステージにはスタートがありません
flaw_no_start_help = 始める場所に`S`を置いてください
flaw_no_goal = このステージにはゴールがありません
flaw_no_goal_help = 目指す場所に`G`を置いてください
flaw_too_large = このステージは{ $side } x { $side }を超えています
flaw_no_route = スタートからゴールへの道がありません
flaw_pieces_in_maze = 迷路に岩・水・雪・赤ストーンは置けません
flaw_wrong_par = パーは{ $claimed }ではなく{ $par }（{ $moves }）です
flaw_wrong_par_help = `par: { $par }`と書くか、省いてください
flaw_too_long = このステージは{ $count }投かかります。上限は{ $limit }投です（{ $moves }）
flaw_too_long_help = ブロックを減らすか、スタートを近づけてください
flaw_impossible = このステージは何投してもクリアできません
flaw_gave_up = このステージは{ $count }投以内ではクリアできず、そこで探索を打ち切りました。上限は{ $limit }投です
flaw_help = `curling edit`で変更の効果を確かめられます

## Packs that cannot be read

problem_is_pack = ステージ1つではなく、ステージ集です
problem_levels_not_list = `levels`がリストではありません
problem_levels_help = `levels: [Curling(…), Maze(…)]`と書いてください
problem_not_level = これはステージではありません
shared_levels = 共有されたステージ
problem_on_line = { $line }行目：{ $cause }
code_pack_too_large = このステージ集はコードには大きすぎます。ファイルで共有してください
code_in_pack = 「{ $name }」に問題があります：{ $cause }

## Share codes

code_not_a_code = 共有コードではありません。コードは curl1-、curl2-、maze1-、seed1-、seed2-、pack1- のどれかで始まります
code_damaged = 共有コードが間違っているか、途中で切れています。コピーし直してください
code_newer = 新しいバージョンの共有コードです
code_unfinished = 共有するにはスタートとゴールが必要です
code_too_large = { $side } x { $side }を超えるものは、コードではなくファイルで共有します

## Mazes that cannot be made

recipe_size = 迷路の行と列は1～{ $side }で、2マス以上必要です
recipe_same_ends = 入口と出口がどちらも{ $pos }です。別のマスにしてください
recipe_outside = { $pos }は迷路（{ $size }）の外です
recipe_wall = { $pos }は壁です
recipe_position = 位置は 3,12 のように「行,列」を1から数えて書きます
recipe_off_shape = { $pos }は形の外です
recipe_too_small = 形のある迷路には、行と列が{ $side }以上必要です

## How a level falls short of a good one

advice_solutions = 最短の解答が1つではなく{ $count }通り
advice_idle = 使われないブロックが{ $count }個（最初は{ $pos }）
advice_idle_pieces = 使われないピースが{ $count }個（最初は{ $pos }）
advice_repeats = 同じ方向の連投が{ $count }回（{ $most }回までが目安）
advice_traps = ひっかけが{ $count }個（{ $least }個以上が目安）
advice_same = 回転・反転すると { $other } と同じ
advice_twin = { $other } とそっくり：解答の連続6投が同じ
advice_dip = 難易度が下がっています：{ $other } の{ $from }の次に{ $to }
advice_untitled = まだ無題です

## The ideas that a solution can use

idea_run_up = 助走
idea_lane = 通り道
idea_restraint = がまん
idea_second_visit = 再訪
about_idea = { $idea ->
        [run-up] ブロックから一度離れ、あとで同じ側から当てる
        [lane] ずっと前に壊したブロックのマスを通る
        [restraint] ブロックを残しておき、あとでそれに当てて止まる
       *[second-visit] 同じマスから同じ方向に2回投げ、違う場所に止まる
    }

## Pictures

picture_steps = { $count }歩
roll_block = { $to }へ、{ $met }を壊す
roll_rock = { $to }へ、岩で止まる
roll_snow = { $to }へ、雪の上で止まる
roll_strike = { $to }へ、{ $met }に当てる
roll_water = { $to }へ、水に落ちる
roll_edge = シートの外へ
roll_goal = { $to }のハウスへ
roll_then = { $first }。それが{ $next }
picture_no_route = 道がありません
picture_no_solution = { $count }投以内の解答なし

## Worksheets

paper_a4 = A4
paper_letter = レター
sheet_mazes = 迷路
sheet_answers = 解答
sheet_name = 名前
sheet_caption = { $number }. { $name }
sheet_par = パー{ $par }
sheet_page = { $number } / { $count } ページ
sheet_maze_rules = 線をこえずに、点から輪までの道をかきましょう。
sheet_rink_rules = ストーンを上下左右に投げ、パーの回数でハウスに入れましょう。ストーンはハウスに入るかブロックに当たるまで滑り、当たったブロックは壊れます。氷の外に出たり、接しているものに向けて投げたりはできません。
sheet_key_stone = 自分のストーン
sheet_key_goal = ハウス（ゴール）
sheet_key_block = ブロック
sheet_key_rock = 岩：壊れない
sheet_key_water = 水：ストーンが沈む
sheet_key_snow = 雪：その上で止まる
sheet_key_red = 赤ストーン：当たると滑る。ハウスに入れない
sheet_empty = 印刷するステージがありません
sheet_too_many = プリントに入るのは{ $count }問までです
sheet_too_fine = 行や列が{ $side }を超える迷路は、細かすぎて印刷できません
print_dots = 印刷…
print_title = プリントを作る
print_save = PDFで保存…
print_puzzles = 問題数
print_this_one = これだけ
print_per_page = 1ページに
print_paper = 用紙

## The campaign: Basics

name-basics = 基本
note-basics = 滑る、止まる、壊す。短い9ステージでルールがわかります。
name-first-stone = 第一投
note-first-stone = スワイプ、同じ行のクリック、矢印キーで投げます。ストーンはハウスで止まります。
name-backstop = ストッパー
note-backstop = ストーンはブロックに当たるまで滑り、その手前で止まります。
name-breakthrough = 突破
note-breakthrough = ストーンを止めたブロックは壊れて、ただの氷になります。
name-thin-ice = 薄氷
note-thin-ice = 止めるものがないと、シートの外に出てしまいます。「元に戻す」で取り消せます。
name-too-close = 近すぎる
note-too-close = 接しているブロックには投げられません。試しても投数は減りません。
name-there-and-back = 行って戻って
note-there-and-back = 来た方向に投げ返してもかまいません。よく使う手です。
name-on-par = パーを狙え
note-on-par = パーはクリアに必要な最少の投数です。達成すると星3つ。
name-second-opinion = スキップの助言
note-second-opinion = 困ったらヒントを。押すたびに少しずつ詳しくなります。
name-ten-stones = 10投勝負
note-ten-stones = 投げられるのは10投まで。10投目のクリアも有効です。

## The campaign: Run-up

name-run-up = 助走
note-run-up = 近すぎて投げられないなら、離れてもう一度。
name-step-back = 一歩下がって
note-step-back = 接しているブロックには助走が必要です。離れてから当てましょう。
name-wind-up = 振りかぶって
name-short-fuse = 短い導火線
name-two-steps-back = 二歩下がって
name-right-hand = 右手
name-left-hand = 左手
name-side-door = 勝手口
name-long-reach = 長いリーチ
name-round-the-block = ぐるっと一周
name-the-wall = 壁

## The campaign: Rock

name-rock = 岩
note-rock = 壊れないから、何度でも頼れます。
name-hard-place = かたい相手
note-hard-place = 岩はブロックと同じくストーンを止めますが、壊れません。
name-still-there = まだそこに
note-still-there = 岩は動かないので、何度でもストーンを止められます。
name-cairn = ケルン
note-cairn = 岩には4つの面があります。
name-milestone = 一里塚
name-doorstop = ドアストッパー
note-doorstop = 出発点をもう一度見てみましょう。
name-old-faithful = 頼れる相棒
name-standing-stones = 環状列石
note-standing-stones = 岩は同じでも、盤面は変わっています。
name-bedrock = 岩盤
name-sundial = 日時計
name-millstone = 石うす
name-touchstone = 試金石
name-between-two-rocks = 板ばさみ

## The campaign: Restraint

name-restraint = がまん
note-restraint = いま残したブロックが、あとで止めてくれます。
name-not-yet = まだ早い
note-not-yet = あとで止まれるように、ブロックを残しておきましょう。
name-picture-frame = 額縁
name-over-the-top = 上を回って
name-pinwheel = かざぐるま
name-downhill = 下り坂
name-scenic-route = 寄り道
name-plumb-line = まっすぐ下へ
name-patience = しんぼう
name-hold-your-fire = 待ったをかけて
name-last-biscuit = 最後のひとつ
name-tight-corner = 急カーブ
name-save-it-for-later = とっておき

## The campaign: Snow

name-snow = 雪
note-snow = ふわりと止まって、また出発。
name-soft-landing = 軟着陸
note-soft-landing = ストーンは雪の手前ではなく、雪の上で止まります。
name-snowed-in = 雪ごもり
note-snowed-in = 雪で止まったストーンは何にも当たらず、その先のブロックは壊れません。
name-first-flurry = 初雪
note-first-flurry = 出発点をもう一度見てみましょう。
name-powder = 粉雪
note-powder = 雪がブロックを守るのは片側だけです。
name-footprints = 足あと
note-footprints = 雪の上からは、どの方向にも投げられます。
name-snow-angel = 雪の天使
name-drift = 吹きだまり
note-drift = 雪は消えません。戻ってくると役に立つかも。
name-sleigh-ride = そりすべり
name-snowshoes = かんじき
name-snow-globe = スノードーム
name-blizzard = 吹雪
name-whiteout = ホワイトアウト

## The campaign: Lane

name-lane = 通り道
note-lane = いま壊しておけば、あとで通れます。
name-clear-the-way = 道をあけろ
note-clear-the-way = いまブロックを壊しておけば、あとで通れます。
name-swept-clean = スイープ
name-shepherds-crook = 羊飼いのつえ
name-staircase = 階段
name-hairpin = ヘアピン
name-back-stairs = 裏階段
name-switchback = つづら折り
name-snowplough = 除雪車
name-bridle-path = けもの道
name-open-road = 一本道
name-tunnel-vision = トンネル
name-deep-water = 深みへ

## The campaign: Water

name-water = 水
note-water = ハウスは目の前。ただし向こう岸です。
name-wet-feet = 足もと注意
note-wet-feet = 水に入ったストーンは沈みます。回り道を探しましょう。
name-wrong-bank = 岸ちがい
note-wrong-bank = 水では止まれません。投げる前にラインを最後まで見ましょう。
name-puddle = 水たまり
note-puddle = 近くて遠いハウスです。
name-fishing-hole = ワカサギの穴
note-fishing-hole = ブロック1つで水から守られていることもあります。
name-ford = 浅瀬
name-millpond = ため池
name-far-shore = 向こう岸
name-narrows = 海峡
name-oxbow = 三日月湖
name-lagoon = ラグーン
name-archipelago = 群島
name-cold-plunge = 寒中水泳

## The campaign: Second visit

name-second-visit = 再訪
note-second-visit = 同じマス、同じショット、違う結末。
name-echo = こだま
note-echo = 同じマスから同じ方向に投げても、止まる場所は変わることがあります。
name-once-more = もう一回
name-boomerang = ブーメラン
name-refrain = リフレイン
name-familiar-ground = 勝手知ったる
name-old-haunts = なじみの場所
name-return-ticket = 往復きっぷ
name-been-here-before = デジャヴ
name-back-to-square-one = ふりだしに戻る
name-revolving-door = 回転ドア
name-full-circle = ひとめぐり
name-groundhog-ice = くり返す氷

## The campaign: Take-out

name-take-out = テイクアウト
note-take-out = 赤ストーンをはじきましょう。ハウスには入れずに。
name-tap-back = タップバック
note-tap-back = 赤ストーンは当てると同じように滑ります。失っても問題ありません。
name-own-goal = オウンゴール
note-own-goal = 赤ストーンがハウスに入ると失敗です。
name-pass-it-on = 玉突き
note-pass-it-on = 赤ストーンは、次の赤ストーンに勢いを伝えます。
name-nudge = ちょい押し
name-corner-guard = コーナーガード
note-corner-guard = 赤ストーンもブロックを壊します。
name-hit-and-stay = ヒット＆ステイ
note-hit-and-stay = まず横から当てて、ラインをあけましょう。
name-peel = ピール
note-peel = 当てる前に、赤の行き先を確かめましょう。
name-promotion = プロモーション
name-chip-and-lie = ヒット＆ロール
note-chip-and-lie = 止めるものがなければ、送り込みましょう。
name-run-back = ランバック
name-wick = ウィック
name-shot-stone = ナンバーワン
note-shot-stone = 1つの赤ストーンを何度も使えます。
name-big-weight = トップウェイト
name-clean-sheet = ブランクエンド

## The campaign: Long game

name-long-game = 長期戦
note-long-game = 手順が長いほど、しくじり方も増えます。
name-elbow-room = ゆとり
note-elbow-room = 新しいルールはありません。手順が長く、しくじりやすいだけです。
name-rooftops = 屋根づたい
name-slow-burn = とろ火
name-marathon = マラソン
name-the-ring = リング
name-horseshoe = ひづめの形
name-the-long-way-home = 遠回りの帰り道
name-overtime = 延長戦
name-crowded-house = 満員のハウス
name-cascade = 滝
name-grand-tour = 大周遊
name-coiled-spring = ぜんまい

## The campaign: Club final

name-club-final = クラブ決勝
note-club-final = 基本の技を総動員。無駄にできるショットはわずかです。
name-guard-duty = ガード
note-guard-duty = 学んだことを総動員。無駄にできるショットはわずかです。
name-opening-draw = 最初のドロー
name-the-raise = レイズ
name-hack-to-hack = ハック往復
name-come-around = カムアラウンド
name-freeze = フリーズ
name-last-stone-draw = ラストドロー
name-measuring-stick = メジャー
name-hurry-hard = ヤップ！
name-silverware = 優勝カップ
name-extra-end = エキストラエンド
name-the-hammer = ハンマー

## The campaign: Mountain

name-mountain = 雪山
note-mountain = 岩と雪の中では、堂々巡りに注意。
name-foothills = ふもと
note-foothills = 岩も雪も消えないので、堂々巡りになりがちです。
name-tree-line = 森林限界
name-base-camp = ベースキャンプ
name-scree = ガレ場
name-moraine = モレーン
name-saddle = 峠
name-couloir = ルンゼ
name-cornice = 雪庇
name-traverse = トラバース
name-ridge-walk = 尾根歩き
name-false-summit = にせピーク
name-summit = 山頂

## The campaign: Thaw

name-thaw = 雪解け
note-thaw = 水と赤ストーン。何を沈めるかはあなた次第。
name-first-drip = 最初のしずく
note-first-drip = 赤ストーンも水に沈みますが、問題ありません。
name-meltwater = 雪解け水
name-slush = みぞれ
name-ice-floe = 流氷
name-spring-tide = 大潮
name-flotsam = 漂流物
name-undertow = 引き波
name-sluice = 水門
name-breakwater = 防波堤
name-high-water = 満潮
name-whirlpool = うず潮
name-open-sea = 大海原

## The campaign: Ricochet

name-ricochet = はね返り
note-ricochet = 赤ストーンを岩に寄せて、足がかりに。
name-knock-on = 連鎖
note-knock-on = 岩に当たった赤ストーンは氷の上に残り、また使えます。
name-cannon = キャノン
name-cushion = クッション
name-carom = キャロム
name-bank-shot = バンクショット
name-kiss-shot = キスショット
name-bagatelle = コリントゲーム
name-anvil = かなとこ
name-pinball = ピンボール
name-snookered = スヌーカー
name-clockwork = 時計じかけ
name-trick-shot = トリックショット

## The campaign: Black ice

name-black-ice = ブラックアイス
note-black-ice = 氷とブロックだけ。正解に見える間違いだらけ。
name-dusk = たそがれ
note-dusk = 氷とブロックだけですが、間違った道が長く続きます。
name-hairline = ひび
name-glaze = アイスバーン
name-blind-corner = 死角
name-mirage = しんきろう
name-looking-glass = 鏡の国
name-red-herring = おとり
name-cold-trail = 消えた足どり
name-hall-of-mirrors = 鏡の間
name-midnight = 真夜中
name-polar-night = 極夜
name-absolute-zero = 絶対零度

## The campaign: Championship

name-championship = 選手権
note-championship = 4種のピースすべてに意味があります。
name-opening-ceremony = 開会式
note-opening-ceremony = 全種類のピースが登場し、どれも欠かせません。
name-round-robin = 総当たり戦
name-home-crowd = 地元の声援
name-hog-line = ホッグライン
name-tiebreak = タイブレーク
name-time-out = タイムアウト
name-quarter-final = 準々決勝
name-steal = スチール
name-semi-final = 準決勝
name-bronze = 銅メダル
name-silver = 銀メダル
name-gold = 金メダル

## The campaign: Encore

name-encore = アンコール
note-encore = 見覚えのあるステージによく似た9問。
name-roundabout = ロータリー
note-roundabout = どれも、前に出たステージと6投が同じです。どれかわかりますか？
name-double-take = 二度見
name-second-thoughts = 思い直して
name-same-again = おかわり
name-lap-of-honour = ウイニングラン
name-double-takeout = ダブルテイクアウト
name-burnt-stone = バーンドストーン
name-figure-eight = 8の字
name-the-port = ポート
