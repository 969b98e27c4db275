// The English and Chinese words that tell what a piece of output is about.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace mazejudge::reading {

/// Each entry is sought within `normalised` text, so a space marks the start or the end of a word.
using Vocabulary = std::span<const std::string_view>;

// clang-format off
inline constexpr std::string_view kAnswerWords[] = {
    " short", " min", " dist", " step", " move", " length ", " ans", " result", " or ",
    " need", "需要", "最短", "最少", "最小", "步", "距离", "长度", "答案", "结果", "或"};

/// Words for figures other than the answer.
inline constexpr std::string_view kStatisticWords[] = {
    " debug", " dbg ", " trace", " visit", " explor", " expand", " queue", " memory ", "time ",
    " elapsed ", " ms ", " milli", " micro", " sec", " paths ", " ways ", " routes ", " max",
    " us ", " tick", " clock", " depth", " search", " iterat", "深度", "搜索",
    "调试", "访问", "队", "内存", "时间", "用时", "耗时", "秒", "条", "种", "路径数", "最大"};

inline constexpr std::string_view kCellWords[] = {
    " cell", " node", " square", " point", "格", "个点", "点数", "节点", "结点"};

inline constexpr std::string_view kMoveWords[] = {" move", "移动"};

inline constexpr std::string_view kPromptWords[] = {" enter ", " input ", " file ", "输入", "文件"};

/// These explain an answer without giving it, as in "-1 if there is no path".
inline constexpr std::string_view kLegendWords[] = {
    " if ", " when ", " means ", " otherwise ", "如果", "若", "则", "时输出", "表示"};

inline constexpr std::string_view kNoPathWords[] = {
    " no way", " noway ", " no path", " nopath ", " no route", " no answer", " no solution",
    " not found ", " not reach", " cannot reach", " can t reach", " unreachable ", " impossible ",
    "无路", "无解", "无法", "无可达", "不可达", "不能到", "不能抵", "不存在", "没有路", "找不到"};

inline constexpr std::string_view kInfinityWords[] = {" inf ", " infinit", " nan ", "无穷"};
// clang-format on

/// In lower case, with one space before and after each run of letters, of digits or of non-ASCII
/// text, and with nothing else.
std::string normalised(std::string_view text);

bool mentions(std::string_view normalised_text, Vocabulary vocabulary);

}  // namespace mazejudge::reading
