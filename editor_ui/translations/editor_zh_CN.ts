<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>BiomeDialog</name>
    <message>
        <source>Import a biome map</source>
        <translation>导入生物群系图</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>It lies where this picture&apos;s regions do.</source>
        <translation>它与此图片已有的区域位置相同。</translation>
    </message>
    <message>
        <source>These are the terrain&apos;s centre and width.</source>
        <translation>这是地形的中心和宽度。</translation>
    </message>
    <message>
        <source>These are the map picture&apos;s centre and width.</source>
        <translation>这是地图图片的中心和宽度。</translation>
    </message>
    <message>
        <source>Say where the picture lies, with north up.</source>
        <translation>请指定图片的位置，上方为北。</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Blend distance</source>
        <translation>过渡距离</translation>
    </message>
    <message>
        <source>Two regions cannot both be named “%1”.</source>
        <translation>两个区域不能都叫“%1”。</translation>
    </message>
    <message>
        <source>No new colour is ticked.</source>
        <translation>没有勾选任何新颜色。</translation>
    </message>
    <message>
        <source>New regions: %1. The picture stays linked, and is read again when it changes.</source>
        <translation>新区域：%1 个。图片保持链接，改变后会重新读取。</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>图片 (%1)</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>正在读取 %1…</translation>
    </message>
    <message>
        <source>%1 could not be imported.</source>
        <translation>无法导入 %1。</translation>
    </message>
    <message>
        <source>It is transparent all over.</source>
        <translation>它是完全透明的。</translation>
    </message>
</context>
<context>
    <name>ClipCommands</name>
    <message>
        <source>Delete clips</source>
        <translation>删除片段</translation>
    </message>
    <message>
        <source>Paste clips</source>
        <translation>粘贴片段</translation>
    </message>
    <message>
        <source>Duplicate clips</source>
        <translation>创建片段副本</translation>
    </message>
    <message>
        <source>Split clips</source>
        <translation>分割片段</translation>
    </message>
    <message>
        <source>A travelling storm cannot be split.</source>
        <translation>移动风暴不能分割。</translation>
    </message>
    <message>
        <source>Put the playhead within a clip to split it.</source>
        <translation>请把播放头放在片段内再分割。</translation>
    </message>
    <message>
        <source>Mute or unmute clips</source>
        <translation>静音或取消静音片段</translation>
    </message>
    <message>
        <source>Move clips</source>
        <translation>移动片段</translation>
    </message>
    <message>
        <source>Cut clips</source>
        <translation>剪切片段</translation>
    </message>
    <message>
        <source>Copy clips</source>
        <translation>复制片段</translation>
    </message>
    <message>
        <source>Split clips at the playhead</source>
        <translation>在播放头处分割片段</translation>
    </message>
    <message>
        <source>Pin this spell as a clip</source>
        <translation>将这次天气固定为片段</translation>
    </message>
    <message>
        <source>Forbid this spell</source>
        <translation>禁止这次天气</translation>
    </message>
    <message>
        <source>Paste a forecast or clips</source>
        <translation>粘贴预报或片段</translation>
    </message>
    <message>
        <source>Select all clips</source>
        <translation>选择所有片段</translation>
    </message>
    <message>
        <source>Nudge earlier</source>
        <translation>向前微移</translation>
    </message>
    <message>
        <source>Nudge later</source>
        <translation>向后微移</translation>
    </message>
    <message>
        <source>Add a clip at the playhead</source>
        <translation>在播放头处添加片段</translation>
    </message>
    <message>
        <source>Add clip</source>
        <translation>添加片段</translation>
    </message>
    <message>
        <source>Force a weather</source>
        <translation>强制某种天气</translation>
    </message>
    <message>
        <source>Forbid a weather</source>
        <translation>禁止某种天气</translation>
    </message>
    <message>
        <source>Forbid all weather</source>
        <translation>禁止所有天气</translation>
    </message>
    <message>
        <source>Empty clip, for effects on values</source>
        <translation>空片段，用于对数值施加效果</translation>
    </message>
    <message>
        <source>Clear skies</source>
        <translation>晴空</translation>
    </message>
    <message>
        <source>Set a parameter</source>
        <translation>设置参数</translation>
    </message>
    <message>
        <source>Hold the season</source>
        <translation>固定季节</translation>
    </message>
</context>
<context>
    <name>ClipLabel</name>
    <message>
        <source>no weather</source>
        <translation>无天气</translation>
    </message>
    <message>
        <source>no %1</source>
        <translation>无 %1</translation>
    </message>
    <message>
        <source>season %1</source>
        <translation>季节 %1</translation>
    </message>
    <message>
        <source>Empty clip</source>
        <translation>空片段</translation>
    </message>
</context>
<context>
    <name>Column</name>
    <message>
        <source>Not used</source>
        <translation>不使用</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>气温</translation>
    </message>
    <message>
        <source>Daily low</source>
        <translation>日最低气温</translation>
    </message>
    <message>
        <source>Daily high</source>
        <translation>日最高气温</translation>
    </message>
    <message>
        <source>Precipitation</source>
        <translation>降水量</translation>
    </message>
    <message>
        <source>Rain alone</source>
        <translation>仅降雨</translation>
    </message>
    <message>
        <source>Showers</source>
        <translation>阵雨</translation>
    </message>
    <message>
        <source>Snowfall</source>
        <translation>降雪量</translation>
    </message>
    <message>
        <source>Snow, as water</source>
        <translation>降雪水当量</translation>
    </message>
    <message>
        <source>Humidity</source>
        <translation>湿度</translation>
    </message>
    <message>
        <source>Cloud cover</source>
        <translation>云量</translation>
    </message>
    <message>
        <source>Wind speed</source>
        <translation>风速</translation>
    </message>
    <message>
        <source>Wind direction</source>
        <translation>风向</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>雾</translation>
    </message>
    <message>
        <source>Mist</source>
        <translation>轻雾</translation>
    </message>
    <message>
        <source>Thunder</source>
        <translation>雷暴</translation>
    </message>
    <message>
        <source>Wet days</source>
        <translation>降水日数</translation>
    </message>
    <message>
        <source>Sun, hours a month</source>
        <translation>月日照时数</translation>
    </message>
    <message>
        <source>Sun, hours a day</source>
        <translation>日日照时数</translation>
    </message>
    <message>
        <source>Weather code</source>
        <translation>天气现象</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>年</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>月份</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>日</translation>
    </message>
    <message>
        <source>Day of the year</source>
        <translation>年内日序</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>时刻</translation>
    </message>
    <message>
        <source>Minute</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>Station</source>
        <translation>测站</translation>
    </message>
    <message>
        <source>Station&apos;s name</source>
        <translation>测站名称</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>纬度</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>经度</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>海拔</translation>
    </message>
    <message>
        <source>Quality flag</source>
        <translation>质量标记</translation>
    </message>
    <message>
        <source>Kind of report</source>
        <translation>报告类型</translation>
    </message>
    <message>
        <source>inches</source>
        <translation>英寸</translation>
    </message>
    <message>
        <source>knots</source>
        <translation>节</translation>
    </message>
    <message>
        <source>oktas</source>
        <translation>八分量</translation>
    </message>
    <message>
        <source>tenths</source>
        <translation>十分量</translation>
    </message>
    <message>
        <source>0 to 1</source>
        <translation>0 到 1</translation>
    </message>
</context>
<context>
    <name>Compass</name>
    <message>
        <source>N</source>
        <translation>北</translation>
    </message>
    <message>
        <source>NE</source>
        <translation>东北</translation>
    </message>
    <message>
        <source>E</source>
        <translation>东</translation>
    </message>
    <message>
        <source>SE</source>
        <translation>东南</translation>
    </message>
    <message>
        <source>S</source>
        <translation>南</translation>
    </message>
    <message>
        <source>SW</source>
        <translation>西南</translation>
    </message>
    <message>
        <source>W</source>
        <translation>西</translation>
    </message>
    <message>
        <source>NW</source>
        <translation>西北</translation>
    </message>
</context>
<context>
    <name>EffectRows</name>
    <message>
        <source>Change the operation</source>
        <translation>更改运算</translation>
    </message>
    <message>
        <source>Set to</source>
        <translation>设为</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>加上</translation>
    </message>
    <message>
        <source>Scale by</source>
        <translation>乘以</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>至少</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>至多</translation>
    </message>
    <message>
        <source>Edit the curve</source>
        <translation>编辑曲线</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改%1</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>Drawn from a range</source>
        <translation>在范围内随机抽取</translation>
    </message>
    <message>
        <source>Keyed over the clip</source>
        <translation>在片段内设置关键帧</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>A curve, by date, hour or parameter…</source>
        <translation>随日期、时刻或参数变化的曲线…</translation>
    </message>
</context>
<context>
    <name>FieldControls</name>
    <message>
        <source>“%1” is not a whole number from 0 up.</source>
        <translation>“%1”不是非负整数。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>全域</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>Take the playhead&apos;s time</source>
        <translation>使用播放头的时间</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>选择文件</translation>
    </message>
    <message>
        <source>Its formula</source>
        <translation>其公式</translation>
    </message>
    <message>
        <source>Take the playhead&apos;s season</source>
        <translation>使用播放头的季节</translation>
    </message>
</context>
<context>
    <name>ForecastBuilder</name>
    <message>
        <source>The table has headings, but no weather.</source>
        <translation>表格只有表头，没有天气。</translation>
    </message>
    <message>
        <source>Empty cells, left to nature: %1.</source>
        <translation>%1 个空单元格保持自然天气。</translation>
    </message>
    <message>
        <source>At %1: %2</source>
        <translation>在 %1：%2</translation>
    </message>
    <message>
        <source>the project has no weather called %1. %2</source>
        <translation>项目中没有名为 %1 的天气。%2</translation>
    </message>
    <message>
        <source>%1 names two weathers of one layer. Keep one.</source>
        <translation>%1 指定了同一层的两种天气。请只保留一种。</translation>
    </message>
    <message>
        <source>the weather</source>
        <translation>天气</translation>
    </message>
    <message>
        <source>The cells hold numbers, but not what of. Name the value in the corner cell, such as “Temperature”.</source>
        <translation>单元格中是数字，但未说明是什么数值。请在左上角单元格写明，例如“温度”。</translation>
    </message>
    <message>
        <source>%1 is not a number, or not clearly one.</source>
        <translation>%1 不是数字，或含义不明。</translation>
    </message>
    <message>
        <source>%1 is not between %2 and %3.</source>
        <translation>%1 不在 %2 与 %3 之间。</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Pasted %1, from %2 to %3.</source>
        <translation>已粘贴%1，从 %2 至 %3。</translation>
    </message>
    <message>
        <source>Paste forecast</source>
        <translation>粘贴预报</translation>
    </message>
    <message>
        <source>%1 is no unit of %2.</source>
        <translation>%1 不是 %2 的单位。</translation>
    </message>
</context>
<context>
    <name>ForecastReader</name>
    <message>
        <source>A forecast is a table of weathers, with a heading for each hour and each day.</source>
        <translation>预报是一张天气表，每个小时和每一天都要有表头。</translation>
    </message>
    <message>
        <source>Either the rows or the columns could be the hours. Write them like 06:00, or write “Hour” or “Day” over the first column.</source>
        <translation>无法判断行和列哪个是小时。请写成 06:00 的形式，或在第一列上方写“Hour”或“Day”。</translation>
    </message>
    <message>
        <source>The hours have no headings, and there is not one entry for each hour of the day. Head them like 06:00.</source>
        <translation>小时没有表头，条目数也不等于一天的小时数。请加上 06:00 这样的表头。</translation>
    </message>
</context>
<context>
    <name>GamePackage</name>
    <message>
        <source>Some of your files are in the package&apos;s way. If you replace them, your changes to them are lost.</source>
        <translation>你的一些文件与引擎包冲突。如果替换它们，你对它们的修改将会丢失。</translation>
    </message>
    <message>
        <source>Replace them</source>
        <translation>替换它们</translation>
    </message>
    <message>
        <source>If the game is open in %1, close it and open it again.</source>
        <translation>如果游戏正在 %1 中打开，请关闭后重新打开。</translation>
    </message>
    <message>
        <source>Choose the game&apos;s project folder</source>
        <translation>选择游戏的项目文件夹</translation>
    </message>
    <message>
        <source>Almanac was not put into the game.</source>
        <translation>未能将 Almanac 放入游戏。</translation>
    </message>
    <message>
        <source>Putting Almanac into the game…</source>
        <translation>正在将 Almanac 放入游戏…</translation>
    </message>
    <message>
        <source>Put Almanac into a game…</source>
        <translation>将 Almanac 放入游戏…</translation>
    </message>
</context>
<context>
    <name>GameTexts</name>
    <message>
        <source>Player %1</source>
        <translation>玩家 %1</translation>
    </message>
    <message>
        <source>the editor</source>
        <translation>编辑器</translation>
    </message>
    <message>
        <source>the game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>owner %1</source>
        <translation>所有者 %1</translation>
    </message>
    <message>
        <source>%1, on the server</source>
        <translation>%1（在服务器上）</translation>
    </message>
</context>
<context>
    <name>GlobeLink</name>
    <message>
        <source>The globe cannot show %1. %2</source>
        <translation>星球视图无法显示 %1。%2</translation>
    </message>
    <message>
        <source>Choose a map</source>
        <translation>选择贴图</translation>
    </message>
    <message>
        <source>Move the site</source>
        <translation>移动站点</translation>
    </message>
    <message>
        <source>Move %1 on the globe</source>
        <translation>在星球上移动 %1</translation>
    </message>
</context>
<context>
    <name>Gltf</name>
    <message>
        <source>accessors[%1] has the wrong type, or reaches past its data.</source>
        <translation>accessors[%1] 的类型有误，或超出了其数据范围。</translation>
    </message>
    <message>
        <source>bufferViews[%1] reaches past its buffer.</source>
        <translation>bufferViews[%1] 超出了其缓冲区。</translation>
    </message>
    <message>
        <source>There is no file &quot;%1&quot;.</source>
        <translation>文件“%1”不存在。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is larger than the limit of %2 MB.</source>
        <translation>“%1”超过了 %2 MB 的上限。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be read: %2.</source>
        <translation>无法读取“%1”：%2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is empty.</source>
        <translation>“%1”是空文件。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is only a Git LFS pointer. Run git lfs pull.</source>
        <translation>“%1”只是 Git LFS 指针。请运行 git lfs pull。</translation>
    </message>
    <message>
        <source>The file is cut short.</source>
        <translation>文件不完整。</translation>
    </message>
    <message>
        <source>It is glTF %1, and only glTF 2 is read.</source>
        <translation>它是 glTF %1，而这里只能读取 glTF 2。</translation>
    </message>
    <message>
        <source>It is not valid glTF: %1</source>
        <translation>它不是有效的 glTF：%1</translation>
    </message>
    <message>
        <source>It refers to %1[%2], which is not there.</source>
        <translation>它引用了不存在的 %1[%2]。</translation>
    </message>
    <message>
        <source>Its buffers are larger than the limit of %1 MB.</source>
        <translation>其缓冲区超过了 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>It needs the extension %1. Export it without that, and without compression.</source>
        <translation>它需要扩展 %1。请在导出时关闭该扩展和压缩。</translation>
    </message>
    <message>
        <source>It is not glTF, or its JSON is broken: %1.</source>
        <translation>它不是 glTF，或其 JSON 已损坏：%1。</translation>
    </message>
    <message>
        <source>Its JSON is past the limit of %L1 objects or %L2 values.</source>
        <translation>其 JSON 超过了 %L1 个对象或 %L2 个值的上限。</translation>
    </message>
    <message>
        <source>%1 must be a number.</source>
        <translation>%1 必须是数字。</translation>
    </message>
    <message>
        <source>Its JSON is nested deeper than the limit of %1.</source>
        <translation>其 JSON 的嵌套超过了 %1 层的上限。</translation>
    </message>
    <message>
        <source>%1 is neither PNG nor JPEG.</source>
        <translation>%1 既不是 PNG 也不是 JPEG。</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 pixels a side.</source>
        <translation>%1 超过了每边 %2 像素的上限。</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>%1 has two parents, or lies within itself.</source>
        <translation>%1 有两个父节点，或包含了自身。</translation>
    </message>
    <message>
        <source>Its nodes are nested deeper than the limit of %1.</source>
        <translation>其节点的嵌套超过了 %1 层的上限。</translation>
    </message>
    <message>
        <source>The transform of %1 has too few or too many numbers.</source>
        <translation>%1 的变换中数字的个数不对。</translation>
    </message>
    <message>
        <source>It is past the limit of %L1 triangles or %L2 vertices. Export a part of it, or a lower level of detail.</source>
        <translation>它超过了 %L1 个三角形或 %L2 个顶点的上限。请只导出一部分，或使用较低的细节层级。</translation>
    </message>
    <message>
        <source>It has no scene.</source>
        <translation>它没有场景。</translation>
    </message>
    <message>
        <source>accessors[%1] refers to a vertex that is not there.</source>
        <translation>accessors[%1] 引用了不存在的顶点。</translation>
    </message>
    <message>
        <source>accessors[%1] differs in length from its mesh&apos;s positions.</source>
        <translation>accessors[%1] 的长度与其网格的顶点数不一致。</translation>
    </message>
    <message>
        <source>%1 lies beyond the limit of %2 km from the origin. glTF is in metres.</source>
        <translation>%1 距原点超过了 %2 km 的上限。glTF 以米为单位。</translation>
    </message>
    <message>
        <source>Its scene has no triangles.</source>
        <translation>其场景中没有三角形。</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 base colour textures.</source>
        <translation>其基础色贴图超过了 %1 张的上限。</translation>
    </message>
    <message>
        <source>The level has no node named &quot;%1&quot;, so that flag does nothing.</source>
        <translation>关卡中没有名为“%1”的节点，该标记不起作用。</translation>
    </message>
    <message>
        <source>There is not enough memory for it.</source>
        <translation>内存不足。</translation>
    </message>
    <message>
        <source>accessors[%1] refers to a joint that is not there.</source>
        <translation>accessors[%1] 引用了不存在的关节。</translation>
    </message>
    <message>
        <source>skins[%1] has fewer inverse bind matrices than joints.</source>
        <translation>skins[%1] 的逆绑定矩阵少于关节数。</translation>
    </message>
    <message>
        <source>%1 is a joint, but is not in the scene.</source>
        <translation>%1 是关节，但不在场景中。</translation>
    </message>
    <message>
        <source>It needs glTF %1. Export it as glTF 2.0.</source>
        <translation>它需要 glTF %1。请导出为 glTF 2.0。</translation>
    </message>
    <message>
        <source>%1 must be OPAQUE, MASK or BLEND.</source>
        <translation>%1 必须是 OPAQUE、MASK 或 BLEND。</translation>
    </message>
    <message>
        <source>%1 must be a whole number from 0, with no quotes.</source>
        <translation>%1 必须是非负整数，不能带引号。</translation>
    </message>
    <message>
        <source>%1 must be true or false.</source>
        <translation>%1 必须是 true 或 false。</translation>
    </message>
    <message>
        <source>textures[%1] needs the extension %2. Export the textures as PNG or JPEG.</source>
        <translation>textures[%1] 需要扩展 %2。请将纹理导出为 PNG 或 JPEG。</translation>
    </message>
    <message>
        <source>Its skins and morph targets are past the limit of %L1 moves of a vertex. Export it without them.</source>
        <translation>其蒙皮和变形目标超过了 %L1 次顶点移动的上限。请在导出时去掉它们。</translation>
    </message>
    <message>
        <source>It is JSON, but not glTF.</source>
        <translation>它是 JSON，但不是 glTF。</translation>
    </message>
    <message>
        <source>The level has points or lines, as in %1, and those are not drawn.</source>
        <translation>关卡中有点或线（如 %1），它们不会被绘制。</translation>
    </message>
    <message>
        <source>The transmission texture of materials[%1] is drawn with the coordinates of its base colour texture.</source>
        <translation>materials[%1] 的透射纹理按其基础色纹理的坐标绘制。</translation>
    </message>
</context>
<context>
    <name>GraphLane</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>Hide this graph</source>
        <translation>隐藏此图表</translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Weathers</source>
        <translation>天气</translation>
    </message>
</context>
<context>
    <name>GraphMaker</name>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>The time with none of this layer&apos;s weathers.</source>
        <translation>本层没有任何天气的时间。</translation>
    </message>
    <message>
        <source>Drag from here to a weather that should start only after this one.</source>
        <translation>从这里拖到另一种天气，使它只在本天气之后开始。</translation>
    </message>
    <message>
        <source>%1 a year</source>
        <translation>每年 %1 次</translation>
    </message>
    <message>
        <source>It happens %1 times a year.</source>
        <translation>每年发生 %1 次。</translation>
    </message>
    <message>
        <source>That is %1 of what follows %2.</source>
        <translation>占 %2 之后所有变化的 %1。</translation>
    </message>
    <message>
        <source>%1 of the spells of %2 start this way.</source>
        <translation>%2 有 %1 是这样开始的。</translation>
    </message>
    <message>
        <source>This is a rule. To remove it, click it and press Delete.</source>
        <translation>这是一条规则。要移除它，请单击后按 Delete。</translation>
    </message>
</context>
<context>
    <name>GraphicsNotices</name>
    <message>
        <source>Always use %1</source>
        <translation>始终使用 %1</translation>
    </message>
    <message>
        <source>Use %1 from the next start</source>
        <translation>下次启动时改用 %1</translation>
    </message>
    <message>
        <source>%1 refused a shader, so parts of the 3D view are missing or wrong.</source>
        <translation>%1 拒绝了一个着色器，因此 3D 视图的部分内容缺失或有误。</translation>
    </message>
</context>
<context>
    <name>Guides</name>
    <message>
        <source>%L1° S</source>
        <translation>南纬 %L1°</translation>
    </message>
    <message>
        <source>%L1° N</source>
        <translation>北纬 %L1°</translation>
    </message>
    <message>
        <source>%L1° W</source>
        <translation>西经 %L1°</translation>
    </message>
    <message>
        <source>%L1° E</source>
        <translation>东经 %L1°</translation>
    </message>
    <message>
        <source>Polar circle</source>
        <translation>极圈</translation>
    </message>
    <message>
        <source>Tropic</source>
        <translation>回归线</translation>
    </message>
    <message>
        <source>Sun overhead  %1</source>
        <translation>太阳直射点  %1</translation>
    </message>
</context>
<context>
    <name>Headings</name>
    <message>
        <source>%1 is not a day of this calendar. Write a date such as “%2”, a weekday, or “Day 1”.</source>
        <translation>%1 不是本历法中的日期。请写“%2”这样的日期、英文星期名或“Day 1”。</translation>
    </message>
    <message>
        <source>The day %1 does not come after the one before it.</source>
        <translation>日期 %1 没有晚于前一个日期。</translation>
    </message>
    <message>
        <source>%1 is not a time of day. Write it like 06:00 or 6 am.</source>
        <translation>%1 不是一天中的时刻。请写成 06:00 或 6 am 的形式。</translation>
    </message>
    <message>
        <source>The hour %1 is out of order, or comes twice. Put the hours in order, from 0 to 23 or with am and pm.</source>
        <translation>时刻 %1 顺序有误或重复。请按 0 至 23 或 am、pm 的顺序排列。</translation>
    </message>
    <message>
        <source>Hours that count up to %1 could be when each begins or when it ends. Number them from 0.</source>
        <translation>小时数到 %1，无法判断是每小时的开始还是结束。请从 0 开始编号。</translation>
    </message>
    <message>
        <source>In %1 either number could be the month. Write the month&apos;s name.</source>
        <translation>无法判断 %1 中哪个数字是月份。请写出月份名称。</translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message>
        <source>Climate</source>
        <translation>气候</translation>
    </message>
    <message>
        <source>A dot marks each value that this region sets itself. The other values come from the regions beneath it.</source>
        <translation>圆点标出本区域自己设置的数值。其余数值来自它下层的区域。</translation>
    </message>
    <message>
        <source>Weather chances</source>
        <translation>天气概率</translation>
    </message>
    <message>
        <source>The share of the time that each weather is on.</source>
        <translation>每种天气出现的时间占比。</translation>
    </message>
    <message>
        <source>Air masses</source>
        <translation>气团</translation>
    </message>
    <message>
        <source>Makes some days warmer, damper or windier than the curves say. With 3 °C, about two days in three stay within 3 °C of the curve.</source>
        <translation>让某些日子比曲线所示更暖、更湿或风更大。设为 3 °C 时，约三分之二的日子与曲线相差不超过 3 °C。</translation>
    </message>
    <message>
        <source>Wet and dry stretches</source>
        <translation>多雨期与少雨期</translation>
    </message>
    <message>
        <source>Groups a layer&apos;s weather into wet and dry runs of days. At 40%, all of its rain falls on 40% of the days and the others stay dry. At 100%, it may come on any day. The total stays the same.</source>
        <translation>把某一层的天气集中成多雨期和少雨期。设为 40% 时，雨全部下在 40% 的日子里，其余日子无雨。设为 100% 时，任何一天都可能下雨。总量保持不变。</translation>
    </message>
    <message>
        <source>Height, snow and ground</source>
        <translation>高度、积雪与地面</translation>
    </message>
    <message>
        <source>Catch-up speeds</source>
        <translation>跟随速度</translation>
    </message>
    <message>
        <source>When a player walks into this region, a value changes to the region&apos;s at this speed. With no speed, it changes at once.</source>
        <translation>玩家走入本区域时，数值按此速度变为本区域的值。未设速度则立即改变。</translation>
    </message>
    <message>
        <source>Show or hide its lead, lag and variation</source>
        <translation>显示或隐藏提前、滞后与起伏</translation>
    </message>
    <message>
        <source>Add an operation</source>
        <translation>添加运算</translation>
    </message>
    <message>
        <source>Add limit</source>
        <translation>添加限制</translation>
    </message>
    <message>
        <source>Add effect</source>
        <translation>添加效果</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>重置%1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除%1</translation>
    </message>
    <message>
        <source>Point %1</source>
        <translation>点 %1</translation>
    </message>
    <message>
        <source>Move the other points on the map.</source>
        <translation>其余的点请在地图上移动。</translation>
    </message>
    <message>
        <source>Add point</source>
        <translation>添加点</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Where the region counts in full.</source>
        <translation>区域完全生效的范围。</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>全域</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>球体</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>长方体</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>多边形</translation>
    </message>
    <message>
        <source>Add a region, to give this weather a chance in it.</source>
        <translation>请先添加区域，再为此天气设置概率。</translation>
    </message>
    <message>
        <source>The other regions&apos; chances are on their own pages.</source>
        <translation>其他区域的概率见各自的页面。</translation>
    </message>
    <message>
        <source>Clip %1</source>
        <translation>片段 %1</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>标识符</translation>
    </message>
    <message>
        <source>The name by which your game&apos;s code finds this item. If you change it, everything in the project that uses the item is updated.</source>
        <translation>游戏代码通过这个名称找到此项。修改后，项目中所有用到它的地方都会随之更新。</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>限制</translation>
    </message>
    <message>
        <source>Rules that no weather or timeline can override in this region. Use one to keep rain out of a cave, for example.</source>
        <translation>本区域中任何天气或时间线都无法推翻的规则。例如，可以用它让洞穴里不下雨。</translation>
    </message>
    <message>
        <source>Far from the site</source>
        <translation>远离站点</translation>
    </message>
    <message>
        <source>Own place</source>
        <translation>独立位置</translation>
    </message>
    <message>
        <source>It has a sun and a clock of its own.</source>
        <translation>拥有自己的太阳位置和时钟。</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>效果</translation>
    </message>
    <message>
        <source>What it does to the climate&apos;s values at full strength.</source>
        <translation>满强度时对气候数值的作用。</translation>
    </message>
    <message>
        <source>Chance by region</source>
        <translation>各区域的概率</translation>
    </message>
    <message>
        <source>The share of the time that it is on.</source>
        <translation>它出现的时间占比。</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>Later ones apply over earlier ones.</source>
        <translation>靠后的片段叠加在靠前的之上。</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Select the other clips on the timeline.</source>
        <translation>其余片段请在时间线上选择。</translation>
    </message>
    <message>
        <source>Add clip</source>
        <translation>添加片段</translation>
    </message>
    <message>
        <source>Travelling storm</source>
        <translation>移动风暴</translation>
    </message>
    <message>
        <source>Travels</source>
        <translation>沿路径移动</translation>
    </message>
    <message>
        <source>The clip acts only around a centre that moves along a path.</source>
        <translation>片段只作用于沿路径移动的中心周围。</translation>
    </message>
    <message>
        <source>To use this value, give it a curve in a region, or add an effect on it to a weather or a clip.</source>
        <translation>要使用这个数值，请在区域中为它设置曲线，或在天气、片段中添加作用于它的效果。</translation>
    </message>
    <message>
        <source>Gives</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Edit the curve</source>
        <translation>编辑曲线</translation>
    </message>
    <message>
        <source>Edit keys</source>
        <translation>编辑关键帧</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>Type a node&apos;s name</source>
        <translation>输入节点名称</translation>
    </message>
    <message>
        <source>Planet and calendar</source>
        <translation>行星与历法</translation>
    </message>
    <message>
        <source>If you change the length of the year or the day, keys and dates move with it: a key halfway through the year stays halfway.</source>
        <translation>改变一年或一天的长度时，关键帧和日期会随之移动：位于年中的关键帧仍在年中。</translation>
    </message>
    <message>
        <source>Invented planet</source>
        <translation>虚构行星</translation>
    </message>
    <message>
        <source>A day, a calendar and moons of your own, in place of Earth&apos;s.</source>
        <translation>用自定义的日长、历法和卫星取代地球的。</translation>
    </message>
    <message>
        <source>Months</source>
        <translation>月份</translation>
    </message>
    <message>
        <source>Add month</source>
        <translation>添加月份</translation>
    </message>
    <message>
        <source>Month %1</source>
        <translation>%1 月</translation>
    </message>
    <message>
        <source>Seasons</source>
        <translation>季节</translation>
    </message>
    <message>
        <source>Add season</source>
        <translation>添加季节</translation>
    </message>
    <message>
        <source>Season %1</source>
        <translation>季节 %1</translation>
    </message>
    <message>
        <source>Add moon</source>
        <translation>添加卫星</translation>
    </message>
    <message>
        <source>Moon %1</source>
        <translation>卫星 %1</translation>
    </message>
    <message>
        <source>Level and map</source>
        <translation>关卡与地图</translation>
    </message>
    <message>
        <source>What the editor shows. None of it goes into a pack.</source>
        <translation>仅供编辑器显示，不会写入数据包。</translation>
    </message>
    <message>
        <source>Map picture</source>
        <translation>地图图片</translation>
    </message>
    <message>
        <source>Camera bookmarks</source>
        <translation>相机书签</translation>
    </message>
    <message>
        <source>The first is where the camera starts.</source>
        <translation>第一个书签是相机的起始位置。</translation>
    </message>
    <message>
        <source>Add one from the bar above the viewport.</source>
        <translation>可通过视口上的工具栏添加。</translation>
    </message>
    <message>
        <source>Review markers</source>
        <translation>评审标记</translation>
    </message>
    <message>
        <source>Add marker</source>
        <translation>添加标记</translation>
    </message>
    <message>
        <source>“%1” is no time zone: choose one from the list.</source>
        <translation>“%1”不是时区：请从列表中选择。</translation>
    </message>
    <message>
        <source>Choose time zone</source>
        <translation>选择时区</translation>
    </message>
    <message>
        <source>The clocks of %1 follow no simple rule; the nearest was taken.</source>
        <translation>%1 的夏令时没有简单规则，已采用最接近的规则。</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>时区</translation>
    </message>
    <message>
        <source>Fills in the UTC offset and daylight saving.</source>
        <translation>自动填写 UTC 偏移和夏令时。</translation>
    </message>
    <message>
        <source>Type a city</source>
        <translation>输入城市英文名</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>月份</translation>
    </message>
    <message>
        <source>On</source>
        <translation>日期规则</translation>
    </message>
    <message>
        <source>The last</source>
        <translation>最后一个</translation>
    </message>
    <message>
        <source>A fixed date</source>
        <translation>固定日期</translation>
    </message>
    <message>
        <source>The first</source>
        <translation>第一个</translation>
    </message>
    <message>
        <source>The second</source>
        <translation>第二个</translation>
    </message>
    <message>
        <source>The third</source>
        <translation>第三个</translation>
    </message>
    <message>
        <source>The fourth</source>
        <translation>第四个</translation>
    </message>
    <message>
        <source>Day and night</source>
        <translation>昼与夜</translation>
    </message>
    <message>
        <source>Sets how long daylight and night each last in real time. The game clock speeds up or slows down to fit, so sunrise and sunset keep their times.</source>
        <translation>分别设定白天和夜晚的现实时长。游戏时钟会相应加快或减慢，因此日出和日落的时刻不变。</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Uses this engine&apos;s units and axes. Every position in the project is converted, so nothing moves on the map.</source>
        <translation>使用该引擎的单位和坐标轴。项目中的所有坐标都会换算，因此地图上的对象不会移动。</translation>
    </message>
    <message>
        <source>Daylight saving</source>
        <translation>夏令时</translation>
    </message>
    <message>
        <source>Puts the clocks forward in summer. This changes the times that you read and type, but not the sun or the weather.</source>
        <translation>夏季把时钟拨快。这只改变显示和输入的时间，不影响太阳和天气。</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>起止日期</translation>
    </message>
    <message>
        <source>Clocks go forward</source>
        <translation>时钟拨快</translation>
    </message>
    <message>
        <source>Clocks go back</source>
        <translation>时钟拨回</translation>
    </message>
    <message>
        <source>Draw another seed</source>
        <translation>换一个随机种子</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>站点</translation>
    </message>
    <message>
        <source>Where on the planet the map lies.</source>
        <translation>地图在行星上的位置。</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>时钟</translation>
    </message>
    <message>
        <source>Nature</source>
        <translation>自然</translation>
    </message>
    <message>
        <source>Engine units and axes</source>
        <translation>引擎单位与坐标轴</translation>
    </message>
    <message>
        <source>The units and axes of every position that you type here, and that your game passes to Almanac.</source>
        <translation>在此输入的坐标，以及游戏传给 Almanac 的坐标，都使用这些单位和坐标轴。</translation>
    </message>
    <message>
        <source>Globe</source>
        <translation>星球</translation>
    </message>
    <message>
        <source>How the planet looks in the globe view.</source>
        <translation>行星在星球视图中的外观。</translation>
    </message>
    <message>
        <source>Show on the map</source>
        <translation>在地图上显示</translation>
    </message>
    <message>
        <source>Has land</source>
        <translation>有陆地</translation>
    </message>
    <message>
        <source>Without a coastline, the ocean is everywhere.</source>
        <translation>没有海岸线时，到处都是海洋。</translation>
    </message>
    <message>
        <source>Shore</source>
        <translation>岸线</translation>
    </message>
    <message>
        <source>A smooth line passes through these points.</source>
        <translation>一条平滑的曲线穿过这些点。</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>河道</translation>
    </message>
    <message>
        <source>From the source to the mouth.</source>
        <translation>从源头到河口。</translation>
    </message>
    <message>
        <source>Waves and currents</source>
        <translation>波浪与水流</translation>
    </message>
    <message>
        <source>These hold for all of the world&apos;s water.</source>
        <translation>这些设置适用于世界中的所有水体。</translation>
    </message>
    <message>
        <source>Started by</source>
        <translation>启动方式</translation>
    </message>
    <message>
        <source>Choose the calendar for an event with a date, such as a festival. Choose the game for one that your code starts, such as a boss storm.</source>
        <translation>有固定日期的事件（如节日）请选择日历。由游戏代码启动的事件（如首领风暴）请选择游戏。</translation>
    </message>
    <message>
        <source>The calendar</source>
        <translation>日历</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Make it a cave or an interior</source>
        <translation>设为洞穴或室内</translation>
    </message>
    <message>
        <source>Adds limits that keep out rain, snow and dust, and most of the wind and sunlight.</source>
        <translation>添加限制，挡住雨、雪和沙尘，以及大部分风和阳光。</translation>
    </message>
    <message>
        <source>Add a region&apos;s chance</source>
        <translation>添加某个区域的概率</translation>
    </message>
    <message>
        <source>%1 is now %2 in %3</source>
        <translation>%3 中的 %1 现为 %2</translation>
    </message>
    <message>
        <source>Dates that this calendar lacks keep their share of the year (%1 in all): %2.</source>
        <translation>本历法中没有的日期会保持其在一年中的相对位置（共 %1 个）：%2。</translation>
    </message>
    <message>
        <source>What it does to values and parameters at full strength.</source>
        <translation>它在最大强度时对数值和参数的作用。</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>随 %1</translation>
    </message>
    <message>
        <source>What this parameter multiplies the chance by.</source>
        <translation>此参数给概率乘上的系数。</translation>
    </message>
    <message>
        <source>What this parameter adds.</source>
        <translation>此参数增加的量。</translation>
    </message>
    <message>
        <source>Your game sets this number, and clips can key it. Curves can go by it, and conditions and formulas can name it. To try it, move its slider above the timeline.</source>
        <translation>这个数由游戏设置，片段也可以为它设关键帧。曲线可以随它变化，条件和公式可以引用它。要试一试，请拖动时间线上方的滑块。</translation>
    </message>
    <message>
        <source>Through a curve</source>
        <translation>经过曲线</translation>
    </message>
    <message>
        <source>Without a curve, the formula&apos;s result is the response.</source>
        <translation>没有曲线时，公式的结果就是响应。</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>What nature gives at the probe, with no timeline&apos;s forcing.</source>
        <translation>探针处的自然天气，不含时间线的强制。</translation>
    </message>
    <message>
        <source>Lengths and gaps</source>
        <translation>时长与间隔</translation>
    </message>
    <message>
        <source>How long it lasts, and how long it stays away.</source>
        <translation>它持续多久，又隔多久再来。</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>When it may come. The Probe panel says which of these keeps it off now.</source>
        <translation>它何时可以出现。探针面板会指出此刻是哪条规则阻止了它。</translation>
    </message>
    <message>
        <source>Change what it is like</source>
        <translation>更改沿用的区域</translation>
    </message>
    <message>
        <source>No other region</source>
        <translation>不沿用其他区域</translation>
    </message>
    <message>
        <source>Taken by</source>
        <translation>被沿用</translation>
    </message>
    <message>
        <source>The regions that are like this one. An edit here reaches them.</source>
        <translation>沿用此区域的区域。此处的编辑会影响它们。</translation>
    </message>
    <message>
        <source>Select them</source>
        <translation>选中它们</translation>
    </message>
    <message>
        <source>%1 regions</source>
        <translation>%1 个区域</translation>
    </message>
    <message>
        <source>Revert all but its limits</source>
        <translation>还原除限制外的全部内容</translation>
    </message>
    <message>
        <source>Make all its own</source>
        <translation>全部改为自有</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>转到 %1</translation>
    </message>
    <message>
        <source>Revert all, or make all its own</source>
        <translation>全部还原，或全部改为自有</translation>
    </message>
    <message>
        <source>As in %1</source>
        <translation>同 %1</translation>
    </message>
    <message>
        <source>Make the limit this region&apos;s own</source>
        <translation>将此限制改为本区域自有</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Your heightmap. The probe, reports and targets stand on it. It does not go into a pack.</source>
        <translation>你的高度图。探针、报告和目标都位于其上。它不会进入数据包。</translation>
    </message>
    <message>
        <source>Scale as an engine does…</source>
        <translation>按引擎的方式缩放…</translation>
    </message>
    <message>
        <source>Remove the terrain</source>
        <translation>移除地形</translation>
    </message>
    <message>
        <source>The picture has no colours to offer</source>
        <translation>图片中没有可选的颜色</translation>
    </message>
    <message>
        <source>Choose the mask&apos;s colour</source>
        <translation>选择遮罩的颜色</translation>
    </message>
    <message>
        <source>Choose one of the picture&apos;s colours</source>
        <translation>从图片的颜色中选择</translation>
    </message>
    <message>
        <source>%1 regions share this centre and width, and move together.</source>
        <translation>%1 个区域共用此中心和宽度，会一起移动。</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>遮罩</translation>
    </message>
</context>
<context>
    <name>Item</name>
    <message>
        <source>Region</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>天气</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Custom value</source>
        <translation>自定义数值</translation>
    </message>
    <message>
        <source>Response</source>
        <translation>响应</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>晴好</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水体</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>漩涡</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>参数</translation>
    </message>
</context>
<context>
    <name>Layer</name>
    <message>
        <source>Storm</source>
        <translation>风暴</translation>
    </message>
</context>
<context>
    <name>Map</name>
    <message>
        <source>N</source>
        <translation>北</translation>
    </message>
    <message>
        <source>Move point</source>
        <translation>移动点</translation>
    </message>
    <message>
        <source>Add point</source>
        <translation>添加点</translation>
    </message>
    <message>
        <source>The map picture %1 is missing.</source>
        <translation>找不到地图图片 %1。</translation>
    </message>
    <message>
        <source>The map picture %1 is %2 × %3 pixels. Scale it to at most %4 a side.</source>
        <translation>地图图片 %1 为 %2 × %3 像素。请缩小到每边不超过 %4。</translation>
    </message>
    <message>
        <source>The map picture %1 cannot be read: %2. Save it as a PNG or a JPEG.</source>
        <translation>无法读取地图图片 %1：%2。请另存为 PNG 或 JPEG。</translation>
    </message>
    <message>
        <source>Resize %1</source>
        <translation>调整 %1 的大小</translation>
    </message>
    <message>
        <source>Rotate %1</source>
        <translation>旋转 %1</translation>
    </message>
    <message>
        <source>Radius %1</source>
        <translation>半径 %1</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>移动 %1</translation>
    </message>
    <message>
        <source>Drag from corner to corner. Shift keeps it square.</source>
        <translation>从一角拖到对角。按住 Shift 保持正方形。</translation>
    </message>
    <message>
        <source>Drag outward from the middle.</source>
        <translation>从中心向外拖动。</translation>
    </message>
    <message>
        <source>Enter or a double click finishes; Backspace takes a point back.</source>
        <translation>按 Enter 或双击完成；按 Backspace 撤回一个点。</translation>
    </message>
    <message>
        <source>An outline needs three corners.</source>
        <translation>轮廓至少需要三个顶点。</translation>
    </message>
    <message>
        <source>A path needs two points.</source>
        <translation>路径至少需要两个点。</translation>
    </message>
    <message>
        <source>Click where the values should be read.</source>
        <translation>点击要读取数值的位置。</translation>
    </message>
    <message>
        <source>Choose the map picture</source>
        <translation>选择地图图片</translation>
    </message>
    <message>
        <source>Map picture</source>
        <translation>地图图片</translation>
    </message>
    <message>
        <source>Move the map picture</source>
        <translation>移动地图图片</translation>
    </message>
    <message>
        <source>Width %1</source>
        <translation>宽度 %1</translation>
    </message>
    <message>
        <source>Scale the map picture</source>
        <translation>缩放地图图片</translation>
    </message>
    <message>
        <source>Change the blend distance of %1</source>
        <translation>更改 %1 的混合距离</translation>
    </message>
    <message>
        <source>Blend %1</source>
        <translation>混合 %1</translation>
    </message>
    <message>
        <source>Remove point</source>
        <translation>移除点</translation>
    </message>
    <message>
        <source>Select %1</source>
        <translation>选择 %1</translation>
    </message>
    <message>
        <source>Drag to move; double-click to remove</source>
        <translation>拖动以移动；双击以移除</translation>
    </message>
    <message>
        <source>Draw a storm&apos;s path</source>
        <translation>绘制风暴路径</translation>
    </message>
    <message>
        <source>Resize the eye of %1</source>
        <translation>调整 %1 的风眼大小</translation>
    </message>
    <message>
        <source>Eye %1</source>
        <translation>风眼 %1</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Change the river&apos;s width</source>
        <translation>更改河流宽度</translation>
    </message>
    <message>
        <source>Surface %1</source>
        <translation>水面 %1</translation>
    </message>
    <message>
        <source>Raise or lower the river&apos;s surface</source>
        <translation>升高或降低河面</translation>
    </message>
    <message>
        <source>Speed %1</source>
        <translation>流速 %1</translation>
    </message>
    <message>
        <source>Change the river&apos;s speed</source>
        <translation>更改河流流速</translation>
    </message>
    <message>
        <source>Move the wind gauge</source>
        <translation>移动测风点</translation>
    </message>
    <message>
        <source>The shore crosses itself</source>
        <translation>岸线与自身相交</translation>
    </message>
    <message>
        <source>Wind gauge</source>
        <translation>测风点</translation>
    </message>
    <message>
        <source>Move %1 items</source>
        <translation>移动 %1 个条目</translation>
    </message>
    <message>
        <source>The map picture %1 is only a Git LFS pointer. Run git lfs pull.</source>
        <translation>地图图片 %1 只是 Git LFS 指针。请运行 git lfs pull。</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Like</source>
        <translation>沿用</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Imported already</source>
        <translation>已导入</translation>
    </message>
    <message>
        <source>%1 cannot be painted until the problem with its mask is put right.</source>
        <translation>请先解决 %1 的遮罩问题，然后才能绘制。</translation>
    </message>
    <message>
        <source>Select a painted region to erase from.</source>
        <translation>请选择要擦除的绘制区域。</translation>
    </message>
    <message>
        <source>That would erase all of %1. Delete it instead.</source>
        <translation>这会擦除整个 %1。请改为删除它。</translation>
    </message>
    <message>
        <source>Erase from %1</source>
        <translation>擦除 %1</translation>
    </message>
    <message>
        <source>Paint %1</source>
        <translation>绘制 %1</translation>
    </message>
    <message>
        <source>Paint ends at the dashed edge of the region&apos;s picture.</source>
        <translation>只能绘制到区域图片的虚线边缘。</translation>
    </message>
    <message>
        <source>%1 lies over the paint. Erase it there, or move it lower.</source>
        <translation>%1 盖在所绘之处上方。请在那里擦除它，或将它下移。</translation>
    </message>
    <message>
        <source>Drag to paint a new region. [ and ] size the brush.</source>
        <translation>拖动以绘制新区域。[ 和 ] 调整笔刷大小。</translation>
    </message>
    <message>
        <source>Drag to erase from %1. Shift paints.</source>
        <translation>拖动以擦除 %1。按住 Shift 绘制。</translation>
    </message>
    <message>
        <source>Drag to paint %1. Shift erases.</source>
        <translation>拖动以绘制 %1。按住 Shift 擦除。</translation>
    </message>
</context>
<context>
    <name>MapFile</name>
    <message>
        <source>This copy of Almanac was built without NASA&apos;s maps of Earth, so the surface is a generated one. Install xplanet-images and build again, or give a day map.</source>
        <translation>此 Almanac 在构建时未包含 NASA 的地球贴图，因此显示的是生成的地表。请安装 xplanet-images 后重新构建，或指定一张白昼贴图。</translation>
    </message>
    <message>
        <source>It has %1x%2 pixels, which is too many. Scale it down to %3x%4.</source>
        <translation>它有 %1x%2 像素，过大。请缩小到 %3x%4。</translation>
    </message>
    <message>
        <source>It cannot be read as a picture (%1). Save it as PNG, JPEG or KTX.</source>
        <translation>无法作为图片读取（%1）。请另存为 PNG、JPEG 或 KTX。</translation>
    </message>
    <message>
        <source>This kind of KTX file cannot be shown. Save it as one flat KTX 1 texture in BC1, BC2, BC3, ETC2 RGBA, or ASTC 4x4, 6x6 or 8x8.</source>
        <translation>无法显示这种 KTX 文件。请另存为单张二维 KTX 1 纹理，格式为 BC1、BC2、BC3、ETC2 RGBA，或 ASTC 4x4、6x6、8x8。</translation>
    </message>
    <message>
        <source>It is damaged or cut short. Export it again.</source>
        <translation>文件已损坏或不完整。请重新导出。</translation>
    </message>
    <message>
        <source>It cannot be copied to the temporary folder (%1).</source>
        <translation>无法复制到临时文件夹（%1）。</translation>
    </message>
    <message>
        <source>There is no such file. Put it back, or choose another.</source>
        <translation>文件不存在。请将其放回，或另选一个。</translation>
    </message>
    <message>
        <source>It cannot be opened (%1).</source>
        <translation>无法打开（%1）。</translation>
    </message>
    <message>
        <source>It is only a Git LFS pointer. Run git lfs pull.</source>
        <translation>它只是 Git LFS 指针。请运行 git lfs pull。</translation>
    </message>
</context>
<context>
    <name>MarkerLane</name>
    <message>
        <source>Daylight</source>
        <translation>昼夜</translation>
    </message>
    <message>
        <source>Move marker</source>
        <translation>移动标记</translation>
    </message>
    <message>
        <source>Day and night at the probe. Double-click to add a marker.</source>
        <translation>探针处的昼夜。双击可添加标记。</translation>
    </message>
    <message>
        <source>Add marker here</source>
        <translation>在此添加标记</translation>
    </message>
    <message>
        <source>Edit note</source>
        <translation>编辑备注</translation>
    </message>
    <message>
        <source>Delete marker</source>
        <translation>删除标记</translation>
    </message>
    <message>
        <source>Polar day</source>
        <translation>极昼</translation>
    </message>
    <message>
        <source>Polar night</source>
        <translation>极夜</translation>
    </message>
    <message>
        <source>Add marker</source>
        <translation>添加标记</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>重新打开</translation>
    </message>
    <message>
        <source>Resolve</source>
        <translation>标为已解决</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>New from template…</source>
        <translation>从模板新建…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>打开最近的文件</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>撤销：%1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>重做：%1</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>Copy moment</source>
        <translation>复制瞬间</translation>
    </message>
    <message>
        <source>Copied %1</source>
        <translation>已复制 %1</translation>
    </message>
    <message>
        <source>Paste moment</source>
        <translation>粘贴瞬间</translation>
    </message>
    <message>
        <source>Show °F, mph and inches</source>
        <translation>显示华氏度、英里每小时和英寸</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>The system&apos;s language</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>The language changes when Almanac is next started.</source>
        <translation>语言将在下次启动 Almanac 时更改。</translation>
    </message>
    <message>
        <source>Climate</source>
        <translation>气候</translation>
    </message>
    <message>
        <source>Climate layout</source>
        <translation>气候布局</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Map layout</source>
        <translation>地图布局</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Timeline layout</source>
        <translation>时间线布局</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>窗口(&amp;W)</translation>
    </message>
    <message>
        <source>Rearrange panels</source>
        <translation>调整面板位置</translation>
    </message>
    <message>
        <source>Reset layout</source>
        <translation>重置布局</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Find a command…</source>
        <translation>查找命令…</translation>
    </message>
    <message>
        <source>About Almanac</source>
        <translation>关于 Almanac</translation>
    </message>
    <message>
        <source>Almanac %1 authors a world&apos;s climate, for any engine to play.

The editor is free software under the GNU GPL 3. The runtime that games ship is under the MIT licence.</source>
        <translation>Almanac %1 用于创作世界的气候，可在任何引擎中播放。

编辑器是遵循 GNU GPL 3 的自由软件。随游戏发布的运行时采用 MIT 许可证。</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Export settings…</source>
        <translation>导出设置…</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>评审</translation>
    </message>
    <message>
        <source>Review layout</source>
        <translation>评审布局</translation>
    </message>
    <message>
        <source>Import a biome map…</source>
        <translation>导入生物群系图…</translation>
    </message>
    <message>
        <source>Graphics</source>
        <translation>图形后端</translation>
    </message>
    <message>
        <source>The best graphics that work</source>
        <translation>可用的最佳图形后端</translation>
    </message>
    <message>
        <source>The graphics change when Almanac is next started.</source>
        <translation>图形后端将在下次启动 Almanac 时更改。</translation>
    </message>
</context>
<context>
    <name>Moment</name>
    <message>
        <source>The clipboard holds no moment, such as %1</source>
        <translation>剪贴板中没有瞬间。示例：%1</translation>
    </message>
    <message>
        <source>That moment lies too far from the site.</source>
        <translation>该瞬间的位置离站点太远。</translation>
    </message>
</context>
<context>
    <name>NewTrackLane</name>
    <message>
        <source>New timeline</source>
        <translation>新时间线</translation>
    </message>
    <message>
        <source>Double-click to place an override clip</source>
        <translation>双击放置覆盖片段</translation>
    </message>
</context>
<context>
    <name>Notes</name>
    <message>
        <source>Import notes</source>
        <translation>导入备注</translation>
    </message>
    <message>
        <source>Notes from a review page</source>
        <translation>评审页面的备注</translation>
    </message>
    <message>
        <source>%1 cannot be imported, so nothing was.</source>
        <translation>无法导入 %1，因此未导入任何内容。</translation>
    </message>
    <message>
        <source>Resolve note</source>
        <translation>解决备注</translation>
    </message>
    <message>
        <source>Reopen note</source>
        <translation>重新打开备注</translation>
    </message>
    <message>
        <source>A reviewer</source>
        <translation>某位评审者</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Import notes…</source>
        <translation>导入备注…</translation>
    </message>
</context>
<context>
    <name>OrderPainter</name>
    <message>
        <source>Other layers</source>
        <translation>其他层</translation>
    </message>
</context>
<context>
    <name>Pins</name>
    <message>
        <source>clear</source>
        <translation>晴</translation>
    </message>
    <message>
        <source>partly cloudy</source>
        <translation>多云</translation>
    </message>
    <message>
        <source>overcast</source>
        <translation>阴</translation>
    </message>
    <message>
        <source>%1 h %2 min of daylight</source>
        <translation>昼长 %1 小时 %2 分</translation>
    </message>
    <message>
        <source>%1 min %2 s of daylight</source>
        <translation>昼长 %1 分 %2 秒</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>站点</translation>
    </message>
</context>
<context>
    <name>PreviewControls</name>
    <message>
        <source>Change the seed</source>
        <translation>更改种子</translation>
    </message>
    <message>
        <source>Try a seed</source>
        <translation>试用种子</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>A seed is a whole number, from 0 up.</source>
        <translation>种子是非负整数。</translation>
    </message>
    <message>
        <source>Try another seed</source>
        <translation>试用另一个种子</translation>
    </message>
    <message>
        <source>Try a seed by number…</source>
        <translation>按编号试用种子…</translation>
    </message>
    <message>
        <source>Keep this seed in the project</source>
        <translation>将此种子保存到项目</translation>
    </message>
    <message>
        <source>Back to the project&apos;s seed</source>
        <translation>恢复项目的种子</translation>
    </message>
    <message>
        <source>Seed %1. Try another to see other weather from the same climate.</source>
        <translation>种子 %1。换一个即可看到同一气候下的其他天气。</translation>
    </message>
    <message>
        <source>Unlock the weather</source>
        <translation>解锁天气</translation>
    </message>
    <message>
        <source>Lock a weather in the preview. The project does not change.</source>
        <translation>在预览中锁定一种天气，不会更改项目。</translation>
    </message>
    <message>
        <source>Lock a weather in the preview…</source>
        <translation>在预览中锁定天气…</translation>
    </message>
    <message>
        <source>Only a timeline with no start date can be fired.</source>
        <translation>只有未设开始日期的时间线才能触发。</translation>
    </message>
    <message>
        <source>Fire or release a gameplay timeline</source>
        <translation>触发或释放游戏时间线</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>Fair weather</source>
        <translation>晴好天气</translation>
    </message>
    <message>
        <source>%1 columns do not fit from %2 on. Copy the months&apos; names too.</source>
        <translation>从 %2 起放不下 %1 列。请连同月份名称一起复制。</translation>
    </message>
    <message>
        <source>%1 is there twice.</source>
        <translation>%1 出现了两次。</translation>
    </message>
    <message>
        <source>There are more numbers than months. If commas mark decimals, separate the cells with tabs or semicolons.</source>
        <translation>数字比月份多。如果逗号是小数点，请用制表符或分号分隔单元格。</translation>
    </message>
    <message>
        <source>%1 is no month of this calendar, such as %2.</source>
        <translation>%1 不是本历法的月份。示例：%2。</translation>
    </message>
    <message>
        <source>%1 rows do not fit from the current cell down. Copy the weathers&apos; names too.</source>
        <translation>从当前单元格往下放不下 %1 行。请连同天气名称一起复制。</translation>
    </message>
    <message>
        <source>%1 is no weather of this project. Add it in the outliner, or correct its name.</source>
        <translation>%1 不是本项目的天气。请在大纲中添加，或更正名称。</translation>
    </message>
    <message>
        <source>The table counts %1, but a chance is a share of the time. Convert it to percentages.</source>
        <translation>表格的单位是 %1，而概率是时间占比。请换算成百分比。</translation>
    </message>
    <message>
        <source>%1, for %2 in %3, is no number such as 12.5.</source>
        <translation>%3 的 %2 填的是 %1，不是 12.5 这样的数字。</translation>
    </message>
    <message>
        <source>The table holds no chances.</source>
        <translation>表格中没有概率。</translation>
    </message>
    <message>
        <source>%1% is out of range for %2 in %3: its day curve leaves it 0 to %4% of the time.</source>
        <translation>%3 的 %2 不能为 %1%：受日曲线限制，只能是 0 至 %4%。</translation>
    </message>
    <message>
        <source>%1% is out of range for %2 in %3: a chance is from 0 to %4%.</source>
        <translation>%3 的 %2 不能为 %1%：概率的范围是 0 至 %4%。</translation>
    </message>
    <message>
        <source>Sunrise</source>
        <translation>日出</translation>
    </message>
    <message>
        <source>Sunset</source>
        <translation>日落</translation>
    </message>
    <message>
        <source>%1 over the day</source>
        <translation>%1的日变化</translation>
    </message>
    <message>
        <source>Size of the day curve</source>
        <translation>日曲线的幅度</translation>
    </message>
    <message>
        <source>not set: double-click to add a key</source>
        <translation>未设置：双击添加关键帧</translation>
    </message>
    <message>
        <source>inherited from %1</source>
        <translation>继承自 %1</translation>
    </message>
    <message>
        <source>Chance of %1</source>
        <translation>%1 的概率</translation>
    </message>
    <message>
        <source>%1: air masses</source>
        <translation>%1：气团</translation>
    </message>
    <message>
        <source>Response: %1</source>
        <translation>响应：%1</translation>
    </message>
    <message>
        <source>Clip: %1</source>
        <translation>片段：%1</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1，随%2变化</translation>
    </message>
    <message>
        <source>%1 is no position on this curve. Write one such as %2.</source>
        <translation>%1 不是此曲线上的位置。示例：%2。</translation>
    </message>
    <message>
        <source>%1, at %2, is unclear or out of range. Write a value such as %3.</source>
        <translation>%2 处的 %1 含义不明或超出范围。示例：%3。</translation>
    </message>
    <message>
        <source>There is a third cell, %1. Copy only positions and one value for each.</source>
        <translation>多出了第三个单元格 %1。请只复制位置及其对应的一个数值。</translation>
    </message>
    <message>
        <source>The values have no positions. Copy a position such as %1 with each.</source>
        <translation>这些数值没有位置。请为每个数值附上位置，例如 %1。</translation>
    </message>
    <message>
        <source>15:00 or sunrise+00:30</source>
        <translation>15:00 或 sunrise+00:30</translation>
    </message>
    <message>
        <source>Weather: %1</source>
        <translation>天气：%1</translation>
    </message>
    <message>
        <source>%1 %2 %3</source>
        <comment>day and month, year, time</comment>
        <translation>%2年%1 %3</translation>
    </message>
    <message>
        <source>Jan</source>
        <translation>1月</translation>
    </message>
    <message>
        <source>Feb</source>
        <translation>2月</translation>
    </message>
    <message>
        <source>Mar</source>
        <translation>3月</translation>
    </message>
    <message>
        <source>Apr</source>
        <translation>4月</translation>
    </message>
    <message>
        <source>May</source>
        <translation>5月</translation>
    </message>
    <message>
        <source>Jun</source>
        <translation>6月</translation>
    </message>
    <message>
        <source>Jul</source>
        <translation>7月</translation>
    </message>
    <message>
        <source>Aug</source>
        <translation>8月</translation>
    </message>
    <message>
        <source>Sep</source>
        <translation>9月</translation>
    </message>
    <message>
        <source>Oct</source>
        <translation>10月</translation>
    </message>
    <message>
        <source>Nov</source>
        <translation>11月</translation>
    </message>
    <message>
        <source>Dec</source>
        <translation>12月</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>day, month</comment>
        <translation>%2%1日</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1 天</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小时</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>The table is too large. Copy fewer cells.</source>
        <translation>表格太大。请少复制一些单元格。</translation>
    </message>
    <message>
        <source>The commas could separate two columns or mark decimals. Write decimal points, or separate the cells with tabs.</source>
        <translation>逗号既可能分隔两列，也可能是小数点。请用句点作小数点，或用制表符分隔单元格。</translation>
    </message>
    <message>
        <source>The clipboard holds no table. Copy some cells first.</source>
        <translation>剪贴板中没有表格。请先复制一些单元格。</translation>
    </message>
    <message>
        <source>Nothing was pasted. %1</source>
        <translation>未粘贴任何内容。%1</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a month or day, then the year</comment>
        <translation>%2年%1</translation>
    </message>
    <message>
        <source>Empty rows or columns leave it unclear where the numbers belong. Copy the names of the weathers and months too.</source>
        <translation>有空行或空列，无法确定数字的位置。请连同天气和月份的名称一起复制。</translation>
    </message>
    <message>
        <source>N NE E SE S SW W NW</source>
        <comment>the compass</comment>
        <translation>北 东北 东 东南 南 西南 西 西北</translation>
    </message>
    <message>
        <source>90% simulated</source>
        <translation>90% 模拟结果</translation>
    </message>
    <message>
        <source>50%</source>
        <translation>50%</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>模拟结果</translation>
    </message>
    <message>
        <source>derived: a key replaces that</source>
        <translation>派生数值：添加关键帧即可取代</translation>
    </message>
    <message>
        <source>standard time</source>
        <translation>标准时间</translation>
    </message>
    <message>
        <source>In %1 the day and the month cannot be told apart. Write dates such as %2.</source>
        <translation>无法区分 %1 中的日和月。请写成 %2 的形式。</translation>
    </message>
    <message>
        <source>The free key at %1 needs two slopes after it.</source>
        <translation>%1 处的自由关键帧后面需要两个斜率。</translation>
    </message>
    <message>
        <source>The change in a day.</source>
        <translation>每天的变化量。</translation>
    </message>
    <message>
        <source>The change in an hour.</source>
        <translation>每小时的变化量。</translation>
    </message>
    <message>
        <source>The change in a second.</source>
        <translation>每秒的变化量。</translation>
    </message>
    <message>
        <source>The change for each unit of the input.</source>
        <translation>每单位输入的变化量。</translation>
    </message>
    <message>
        <source>%1 To give the curve one slope before the key and another after it, type two numbers, such as 0.5 / -1.</source>
        <translation>%1若要让曲线在关键帧前后有不同的斜率，请输入两个数，如 0.5 / -1。</translation>
    </message>
    <message>
        <source>Station</source>
        <translation>测站</translation>
    </message>
    <message>
        <source>The file holds %1 stations.</source>
        <translation>文件包含 %1 个测站。</translation>
    </message>
    <message>
        <source>The file holds another station.</source>
        <translation>文件包含的是另一个测站。</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>The dates could have the day or the month first.</source>
        <translation>无法判断日期是日在前还是月在前。</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>日在前</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>月在前</translation>
    </message>
    <message>
        <source>There is no day %1 in month %2 of %3.</source>
        <translation>%3 年 %2 月没有 %1 日。</translation>
    </message>
    <message>
        <source>Write all dates in one way, such as 2024-01-31.</source>
        <translation>请用同一种写法书写所有日期，如 2024-01-31。</translation>
    </message>
    <message>
        <source>%1 comes twice, with different values.</source>
        <translation>%1 出现了两次，且数值不同。</translation>
    </message>
    <message>
        <source>The rows are not days that follow each other.</source>
        <translation>各行不是连续的日期。</translation>
    </message>
    <message>
        <source>Read %1 days, from %2 to %3.</source>
        <translation>已读取 %1 天，从 %2 到 %3。</translation>
    </message>
    <message>
        <source>Many lines are not days.</source>
        <translation>许多行不是逐日数据。</translation>
    </message>
    <message>
        <source>Give a table with a row for each day.</source>
        <translation>请提供每天一行的表格。</translation>
    </message>
    <message>
        <source>Give a table of days under headings such as date, tmax (°C), tmin (°C) and precipitation (mm), or one of twelve months.</source>
        <translation>请提供表头如 date、tmax (°C)、tmin (°C) 和 precipitation (mm) 的逐日表格，或十二个月的表格。</translation>
    </message>
    <message>
        <source>There are %1 such.</source>
        <translation>这样的情况共有 %1 处。</translation>
    </message>
    <message>
        <source>It is left out.</source>
        <translation>已略去。</translation>
    </message>
    <message>
        <source>%1 is not a date.</source>
        <translation>%1 不是日期。</translation>
    </message>
    <message>
        <source>Write dates like 2024-01-31, in a column headed date.</source>
        <translation>请在表头为 date 的列中把日期写成 2024-01-31 的形式。</translation>
    </message>
    <message>
        <source>%1 is not a number in its column&apos;s unit.</source>
        <translation>%1 不是以该列单位表示的数。</translation>
    </message>
    <message>
        <source>Write plain numbers, and leave missing ones empty.</source>
        <translation>请只写数字，缺测的留空。</translation>
    </message>
    <message>
        <source>There are more than %1 rows.</source>
        <translation>行数超过了 %1。</translation>
    </message>
    <message>
        <source>Give one station, or fewer years.</source>
        <translation>请只提供一个测站，或减少年数。</translation>
    </message>
    <message>
        <source>The row has %1 cells under %2 headings.</source>
        <translation>这一行有 %1 个单元格，而表头只有 %2 个。</translation>
    </message>
    <message>
        <source>If commas mark decimals, part the cells with semicolons.</source>
        <translation>如果逗号是小数点，请用分号分隔单元格。</translation>
    </message>
    <message>
        <source>There are no headings. The eleven columns are read as Meteostat&apos;s: %1.</source>
        <translation>没有表头。这十一列按 Meteostat 的格式读取：%1。</translation>
    </message>
    <message>
        <source>%1 does not begin a reading.</source>
        <translation>%1 不是一条观测记录的开头。</translation>
    </message>
    <message>
        <source>The line is left out.</source>
        <translation>这一行已被略去。</translation>
    </message>
    <message>
        <source>Many lines are not readings.</source>
        <translation>许多行不是观测记录。</translation>
    </message>
    <message>
        <source>There are no readings below the header.</source>
        <translation>文件头下面没有观测记录。</translation>
    </message>
    <message>
        <source>Read %1 readings on %2 days.</source>
        <translation>已读取 %2 天的 %1 条观测记录。</translation>
    </message>
    <message>
        <source>Repair the file, or download it again.</source>
        <translation>请修复文件，或重新下载。</translation>
    </message>
    <message>
        <source>Field %1, %2, is not a number.</source>
        <translation>第 %1 个字段 %2 不是数字。</translation>
    </message>
    <message>
        <source>%1 is not a date and an hour.</source>
        <translation>%1 不是日期和小时。</translation>
    </message>
    <message>
        <source>The readings are out of order.</source>
        <translation>观测记录的顺序不对。</translation>
    </message>
    <message>
        <source>The reading has %1 fields, not %2.</source>
        <translation>这条记录有 %1 个字段，而不是 %2 个。</translation>
    </message>
    <message>
        <source>The precipitation is missing from %1% of the readings.</source>
        <translation>%1% 的观测记录缺少降水量。</translation>
    </message>
    <message>
        <source>The precipitation looks too low: it is zero on %1 of the %2 days on which the weather codes report rain.</source>
        <translation>降水量似乎偏低：天气代码报告有雨的 %2 天中，有 %1 天的降水量为零。</translation>
    </message>
    <message>
        <source>Compare it with the place&apos;s normals.</source>
        <translation>请与当地的常年值对照。</translation>
    </message>
    <message>
        <source>No row or column names each of the twelve months once.</source>
        <translation>没有哪一行或哪一列恰好列出十二个月。</translation>
    </message>
    <message>
        <source>Copy the whole table, with its headings.</source>
        <translation>请连同表头复制整个表格。</translation>
    </message>
    <message>
        <source>%1 for %2 is %3, which is not a number.</source>
        <translation>%2 的%1为 %3，这不是数字。</translation>
    </message>
    <message>
        <source>Correct the cell, or empty it.</source>
        <translation>请更正或清空该单元格。</translation>
    </message>
    <message>
        <source>The months&apos; precipitation adds up to %1, but the year&apos;s is %2.</source>
        <translation>各月降水量合计为 %1，而全年一栏为 %2。</translation>
    </message>
    <message>
        <source>The months are used.</source>
        <translation>以各月的数值为准。</translation>
    </message>
    <message>
        <source>The low, mean and high of %1 are out of order.</source>
        <translation>%1 的最低、平均和最高气温大小顺序不对。</translation>
    </message>
    <message>
        <source>Check the headings and their units.</source>
        <translation>请检查表头及其单位。</translation>
    </message>
    <message>
        <source>Days with %1: %2, the first on %3.</source>
        <translation>出现%1的天数：%2，最早在 %3。</translation>
    </message>
    <message>
        <source>Those values are left out.</source>
        <translation>这些数值已被略去。</translation>
    </message>
    <message>
        <source>an impossible %1</source>
        <translation>不可能的%1</translation>
    </message>
    <message>
        <source>a low above the high</source>
        <translation>最低气温高于最高气温</translation>
    </message>
    <message>
        <source>The %1 is missing on %2 of %3 days; the longest gap is %4, from %5.</source>
        <translation>%3 天中有 %2 天缺少%1；最长的缺口为 %4 天，自 %5 起。</translation>
    </message>
    <message>
        <source>Gaps are left out, and not counted as zero.</source>
        <translation>缺口会被略去，不按零计算。</translation>
    </message>
    <message>
        <source>The precipitation is that of under three years, and may be far from the usual.</source>
        <translation>降水记录不足三年，可能与常年相差很大。</translation>
    </message>
    <message>
        <source>The precipitation looks too low: it is zero in %1 of the twelve months.</source>
        <translation>降水量似乎偏低：十二个月中有 %1 个月为零。</translation>
    </message>
    <message>
        <source>The gauge may have missed the snow.</source>
        <translation>雨量计可能漏测了降雪。</translation>
    </message>
    <message>
        <source>It may not have been recorded then.</source>
        <translation>那时可能没有记录。</translation>
    </message>
    <message>
        <source>In those units the temperatures would run from %1 to %2 °C.</source>
        <translation>按这种单位，气温将介于 %1 与 %2 °C 之间。</translation>
    </message>
    <message>
        <source>Choose other units, or name them in the headings.</source>
        <translation>请选择其他单位，或在表头中注明单位。</translation>
    </message>
    <message>
        <source>°C and mm</source>
        <translation>°C 和毫米</translation>
    </message>
    <message>
        <source>°F and inches</source>
        <translation>°F 和英寸</translation>
    </message>
    <message>
        <source>tenths of °C and of mm</source>
        <translation>0.1 °C 和 0.1 毫米</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>The file does not state its units. Only %1 fit the values.</source>
        <translation>文件没有注明单位。只有%1与数值相符。</translation>
    </message>
    <message>
        <source>The file does not state its units, and the values do not settle them.</source>
        <translation>文件没有注明单位，从数值也无法判断。</translation>
    </message>
    <message>
        <source>Precipitation in</source>
        <translation>降水单位</translation>
    </message>
    <message>
        <source>The precipitation does not look like the temperature&apos;s kind of unit: it adds up to %1 a year.</source>
        <translation>降水量与气温似乎不是同一种单位制：全年合计为 %1。</translation>
    </message>
    <message>
        <source>inches</source>
        <translation>英寸</translation>
    </message>
    <message>
        <source>The wind&apos;s unit is not stated, so the wind is left out.</source>
        <translation>风速没有注明单位，因此被略去。</translation>
    </message>
    <message>
        <source>The wind&apos;s unit is not stated, and is taken as %1.</source>
        <translation>风速没有注明单位，按 %1 读取。</translation>
    </message>
    <message>
        <source>Wind in</source>
        <translation>风速单位</translation>
    </message>
    <message>
        <source>knots</source>
        <translation>节</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>The file has units of its own, and those are used.</source>
        <translation>文件自带单位，已按其单位读取。</translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <translation>在 %1 中：%2</translation>
    </message>
    <message>
        <source>The table names both %1 and %2. Copy it with one unit.</source>
        <translation>表格同时写有 %1 和 %2。请只带一种单位复制。</translation>
    </message>
    <message>
        <source>It changes from day to day at one place.</source>
        <translation>它在同一地点逐日变化。</translation>
    </message>
    <message>
        <source>It is of another station.</source>
        <translation>它属于另一个测站。</translation>
    </message>
    <message>
        <source>That table is left out.</source>
        <translation>已略去该表。</translation>
    </message>
    <message>
        <source>It is of no use in a table of months.</source>
        <translation>它在逐月表中没有用处。</translation>
    </message>
    <message>
        <source>It is of no use in a table of days.</source>
        <translation>它在逐日表中没有用处。</translation>
    </message>
    <message>
        <source>Read %1 months, from %2 to %3.</source>
        <translation>已读取 %1 个月，从 %2 到 %3。</translation>
    </message>
    <message>
        <source>Give a row for each day, or date a month&apos;s figures like 2024-01.</source>
        <translation>请每天提供一行，或将逐月数据的日期写成 2024-01 的形式。</translation>
    </message>
    <message>
        <source>Blanks</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>%1 is often blank and seldom zero, so a blank may mean that it was dry.</source>
        <translation>%1 经常为空而很少为零，因此空白可能表示没有降水。</translation>
    </message>
    <message>
        <source>It was dry</source>
        <translation>没有降水</translation>
    </message>
    <message>
        <source>It was not measured</source>
        <translation>没有观测</translation>
    </message>
    <message>
        <source>No column is known to hold the date.</source>
        <translation>不知道哪一列是日期。</translation>
    </message>
    <message>
        <source>Say which does, or which hold the year, month and day.</source>
        <translation>请指定日期列，或指定年、月、日各列。</translation>
    </message>
    <message>
        <source>There is no table with rows of days or months here.</source>
        <translation>这里没有逐日或逐月的数据表。</translation>
    </message>
    <message>
        <source>This table is too short to use.</source>
        <translation>此表太短，无法使用。</translation>
    </message>
    <message>
        <source>Its cells, such as %1, are not numbers.</source>
        <translation>它的单元格（如 %1）不是数字。</translation>
    </message>
    <message>
        <source>Values of %1 that are flagged as faulty: %2.</source>
        <translation>%1 中被标记为有误的值：%2 个。</translation>
    </message>
    <message>
        <source>Keep one row for each, or say which column holds the station or the time of day.</source>
        <translation>请各保留一行，或指定哪一列是测站或时刻。</translation>
    </message>
    <message>
        <source>Read twelve months.</source>
        <translation>已读取十二个月。</translation>
    </message>
    <message>
        <source>%1 is no unit of %2.</source>
        <translation>%1 不是 %2 的单位。</translation>
    </message>
    <message>
        <source>Leave the unit out.</source>
        <translation>请省略单位。</translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation>请使用以下之一：%1。</translation>
    </message>
    <message>
        <source>No column is headed %1.</source>
        <translation>没有标题为 %1 的列。</translation>
    </message>
    <message>
        <source>Give its heading or its number.</source>
        <translation>请给出它的标题或编号。</translation>
    </message>
    <message>
        <source>%1 is no field of this kind of file.</source>
        <translation>%1 不是此类文件的字段。</translation>
    </message>
    <message>
        <source>The precipitation looks too high: %1 mm a year, on %2 wet days.</source>
        <translation>降水量似乎过高：每年 %1 mm，降水日数为 %2 天。</translation>
    </message>
    <message>
        <source>Compare it with the place&apos;s normals, and check its unit.</source>
        <translation>请与当地的常年值比较，并检查其单位。</translation>
    </message>
    <message>
        <source>%1 for %2 is %3, which is impossible.</source>
        <translation>%2 的 %1 为 %3，这是不可能的。</translation>
    </message>
    <message>
        <source>%1 is not read as “%2”. %3</source>
        <translation>%1 未被读作“%2”。%3</translation>
    </message>
    <message>
        <source>Choose another meaning, or another unit.</source>
        <translation>请选择其他含义或其他单位。</translation>
    </message>
    <message>
        <source>It has no values.</source>
        <translation>它没有数值。</translation>
    </message>
    <message>
        <source>Its values, from %1 to %2, are not plausible.</source>
        <translation>它的数值从 %1 到 %2，不合常理。</translation>
    </message>
    <message>
        <source>%1 mostly lies above %2.</source>
        <translation>%1 大多高于 %2。</translation>
    </message>
    <message>
        <source>%1 is used instead.</source>
        <translation>已改用 %1。</translation>
    </message>
    <message>
        <source>There is no rain to add it to.</source>
        <translation>没有可与之相加的降雨量。</translation>
    </message>
    <message>
        <source>It is added to the rain, as 10 mm of water to %1 cm.</source>
        <translation>它按每 %1 cm 折合 10 mm 水计入降雨量。</translation>
    </message>
    <message>
        <source>None of them</source>
        <translation>都不是</translation>
    </message>
    <message>
        <source>No column is known to hold the temperature, or both its low and its high. These have numbers and are not used: %1.</source>
        <translation>不知道哪一列是气温，或哪两列是最低和最高气温。以下各列含有数字但未被使用：%1。</translation>
    </message>
    <message>
        <source>No column is known to hold the precipitation. These have numbers and are not used: %1.</source>
        <translation>不知道哪一列是降水量。以下各列含有数字但未被使用：%1。</translation>
    </message>
    <message>
        <source>No column holds a temperature or the precipitation.</source>
        <translation>没有哪一列是气温或降水量。</translation>
    </message>
    <message>
        <source>Give a record that has one of them.</source>
        <translation>请提供含有其中之一的记录。</translation>
    </message>
    <message>
        <source>Choose its unit.</source>
        <translation>请选择它的单位。</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>The text is not UTF-8, so its headings cannot be read.</source>
        <translation>文本不是 UTF-8 编码，因此无法读取其标题。</translation>
    </message>
    <message>
        <source>The text is not UTF-8, so some of it cannot be read.</source>
        <translation>文本不是 UTF-8 编码，因此部分内容无法读取。</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>西欧</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>中欧</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>西里尔文</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>简体中文</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>繁体中文</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日文</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韩文</translation>
    </message>
    <message>
        <source>Name its encoding.</source>
        <translation>请指定它的编码。</translation>
    </message>
    <message>
        <source>In %1, %2 comes again and again, far outside the other values.</source>
        <translation>在 %1 中，%2 反复出现，且远离其他数值。</translation>
    </message>
    <message>
        <source>It is read as a code for a missing value.</source>
        <translation>已将其视为缺测代码。</translation>
    </message>
    <message>
        <source>%1 often has a dash or -1, which may mean that it was dry.</source>
        <translation>%1 中常有横线或 -1，可能表示没有降水。</translation>
    </message>
    <message>
        <source>%1 has marks that may mean that a value is faulty: %2.</source>
        <translation>%1 中有些标记可能表示数值有误：%2。</translation>
    </message>
    <message>
        <source>Leave those values out</source>
        <translation>舍弃这些值</translation>
    </message>
    <message>
        <source>Use those values</source>
        <translation>使用这些值</translation>
    </message>
    <message>
        <source>It is a running total, so its increases are used.</source>
        <translation>这是累计值，因此使用其增量。</translation>
    </message>
    <message>
        <source>Several rows repeat one total, which is counted once.</source>
        <translation>多行重复同一总量，只计一次。</translation>
    </message>
    <message>
        <source>%1 may count the same precipitation in several rows.</source>
        <translation>%1 可能在多行中重复计入同一降水。</translation>
    </message>
    <message>
        <source>What fell since the row before</source>
        <translation>自上一行以来的降水</translation>
    </message>
    <message>
        <source>A running total</source>
        <translation>累计值</translation>
    </message>
    <message>
        <source>The day&apos;s total</source>
        <translation>当日总量</translation>
    </message>
    <message>
        <source>The hour&apos;s total</source>
        <translation>该小时总量</translation>
    </message>
    <message>
        <source>Reports between the hourly ones repeat it, and are left out.</source>
        <translation>每小时例行报告之间的报告与其重复，已舍弃。</translation>
    </message>
    <message>
        <source>Amounts</source>
        <translation>降水量的含义</translation>
    </message>
    <message>
        <source>The year&apos;s figure for %1 is the mean of the months, so they may be amounts a day.</source>
        <translation>%1 的全年数值是各月的平均值，因此各月数值可能是日均量。</translation>
    </message>
    <message>
        <source>The month&apos;s total</source>
        <translation>当月总量</translation>
    </message>
    <message>
        <source>%1 may be the rain alone, and %2, which is not used, looks like snowfall.</source>
        <translation>%1 可能仅是降雨，而未使用的 %2 看起来像降雪量。</translation>
    </message>
    <message>
        <source>%1 could be the depth of new snow, or the water in it.</source>
        <translation>%1 可能是新雪的深度，也可能是其含水量。</translation>
    </message>
    <message>
        <source>Its depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Its water</source>
        <translation>含水量</translation>
    </message>
    <message>
        <source>The unit of %1 seems to be %2, which Almanac does not know.</source>
        <translation>%1 的单位似乎是 %2，Almanac 不认识该单位。</translation>
    </message>
    <message>
        <source>These columns differ, and each could be “%1”: %2.</source>
        <translation>这些列的数值不同，且都可能是“%1”：%2。</translation>
    </message>
    <message>
        <source>on top of %1</source>
        <translation>叠加在 %1 之上</translation>
    </message>
    <message>
        <source>%1, by its formula</source>
        <translation>%1，随其公式</translation>
    </message>
    <message>
        <source>%1 sets %2</source>
        <translation>%1 设定%2</translation>
    </message>
    <message>
        <source>%1 adds to %2</source>
        <translation>%1 增加%2</translation>
    </message>
    <message>
        <source>%1 scales %2</source>
        <translation>%1 缩放%2</translation>
    </message>
    <message>
        <source>%1 raises %2</source>
        <translation>%1 抬高%2</translation>
    </message>
    <message>
        <source>%1 lowers %2</source>
        <translation>%1 压低%2</translation>
    </message>
    <message>
        <source>A region that is given this becomes like %1.</source>
        <translation>得到此气候的区域将沿用 %1。</translation>
    </message>
    <message>
        <source>taken from %1</source>
        <translation>取自 %1</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Like</source>
        <translation>沿用</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>Blend distance</source>
        <translation>混合距离</translation>
    </message>
    <message>
        <source>The first column names no region. Select the cell where the numbers are to start.</source>
        <translation>第一列没有区域名称。请选中数字起始的单元格。</translation>
    </message>
    <message>
        <source>The table has empty rows or columns. Copy it with the regions&apos; names.</source>
        <translation>表格含有空行或空列。请连同区域名称一起复制。</translation>
    </message>
    <message>
        <source>The table does not fit from the selected cell on.</source>
        <translation>从所选单元格起放不下这张表格。</translation>
    </message>
    <message>
        <source>There is no region %1.</source>
        <translation>没有区域 %1。</translation>
    </message>
    <message>
        <source>Its day curve keeps it from %1.</source>
        <translation>其日曲线使它无法达到 %1。</translation>
    </message>
    <message>
        <source>%1 is not from %2 to %3.</source>
        <translation>%1 不在 %2 到 %3 之间。</translation>
    </message>
    <message>
        <source>%1 in %2: %3</source>
        <translation>%2 的 %1：%3% {1 ?} {2:?} {3?}</translation>
    </message>
    <message>
        <source>%1 is not a number.</source>
        <translation>%1 不是数字。</translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation>%1 不是整数。</translation>
    </message>
</context>
<context>
    <name>RegionLayers</name>
    <message>
        <source>Replace a derived value</source>
        <translation>替换派生数值</translation>
    </message>
    <message>
        <source>Add a weather in the outliner first.</source>
        <translation>请先在大纲中添加天气。</translation>
    </message>
    <message>
        <source>Add value</source>
        <translation>添加数值</translation>
    </message>
    <message>
        <source>Set in this region.</source>
        <translation>由本区域设置。</translation>
    </message>
    <message>
        <source>Inherited from %1.</source>
        <translation>继承自 %1。</translation>
    </message>
    <message>
        <source>The default, as no region sets it here.</source>
        <translation>此处没有区域设置它，使用默认值。</translation>
    </message>
    <message>
        <source>Inherit %1</source>
        <translation>继承%1</translation>
    </message>
    <message>
        <source>Edit the curve</source>
        <translation>编辑曲线</translation>
    </message>
    <message>
        <source>Vary it by date, hour or parameter</source>
        <translation>让它随日期、时刻或参数变化</translation>
    </message>
    <message>
        <source>Taken from %1.</source>
        <translation>取自 %1。</translation>
    </message>
    <message>
        <source>Take %1 from %2 again</source>
        <translation>重新从 %2 取用%1</translation>
    </message>
    <message>
        <source>Make %1 this region&apos;s own</source>
        <translation>将%1改为本区域自有</translation>
    </message>
</context>
<context>
    <name>RulerLane</name>
    <message>
        <source>Drag to scrub, Shift-drag to loop. The wheel zooms.</source>
        <translation>拖动以浏览，按住 Shift 拖动设置循环，滚轮缩放。</translation>
    </message>
</context>
<context>
    <name>SharedPage</name>
    <message>
        <source>Last shared</source>
        <translation>上次分享</translation>
    </message>
    <message>
        <source>Last save</source>
        <translation>上次保存</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>春季</translation>
    </message>
    <message>
        <source>Summer</source>
        <translation>夏季</translation>
    </message>
    <message>
        <source>Autumn</source>
        <translation>秋季</translation>
    </message>
    <message>
        <source>Winter</source>
        <translation>冬季</translation>
    </message>
</context>
<context>
    <name>StudioTexts</name>
    <message>
        <source>en</source>
        <comment>the code of this language</comment>
        <translation>zh_CN</translation>
    </message>
</context>
<context>
    <name>TrackLane</name>
    <message>
        <source>Unmute %1</source>
        <translation>取消静音 %1</translation>
    </message>
    <message>
        <source>Mute %1</source>
        <translation>静音 %1</translation>
    </message>
    <message>
        <source>M</source>
        <comment>mute</comment>
        <translation>M</translation>
    </message>
    <message>
        <source>S</source>
        <comment>solo</comment>
        <translation>S</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>释放</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>触发</translation>
    </message>
    <message>
        <source>real time</source>
        <translation>现实时间</translation>
    </message>
    <message>
        <source>game time</source>
        <translation>游戏时间</translation>
    </message>
    <message>
        <source>Double-click to add a clip</source>
        <translation>双击添加片段</translation>
    </message>
    <message>
        <source>Mute: it plays nothing, in the game too.</source>
        <translation>静音：不会播放，在游戏中也一样。</translation>
    </message>
    <message>
        <source>Solo: the preview plays no other timeline.</source>
        <translation>独奏：预览时不播放其他时间线。</translation>
    </message>
    <message>
        <source>Start or release it in the preview, as the game would.</source>
        <translation>像游戏那样在预览中启动或释放它。</translation>
    </message>
    <message>
        <source>Frame its clips</source>
        <translation>完整显示其片段</translation>
    </message>
    <message>
        <source>Delete timeline</source>
        <translation>删除时间线</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>删除 %1</translation>
    </message>
    <message>
        <source>Go to the nearest clip that way</source>
        <translation>跳到该方向最近的片段</translation>
    </message>
    <message>
        <source>Edit the keys of %1</source>
        <translation>编辑%1的关键帧</translation>
    </message>
</context>
<context>
    <name>Units</name>
    <message>
        <source>a share or a factor</source>
        <translation>比例或倍数</translation>
    </message>
    <message>
        <source>a length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>a duration</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>a temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>an angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>a pressure</source>
        <translation>压强</translation>
    </message>
    <message>
        <source>an amount of light</source>
        <translation>照度</translation>
    </message>
    <message>
        <source>a rate of precipitation</source>
        <translation>降水强度</translation>
    </message>
    <message>
        <source>a speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>a rate</source>
        <translation>比率</translation>
    </message>
    <message>
        <source>“%1” has no unit that Almanac knows. Type a number such as %2.</source>
        <translation>Almanac 不认识“%1”的单位。请输入 %2 这样的数字。</translation>
    </message>
    <message>
        <source>“%1” is %2, but this takes a plain number, such as %3.</source>
        <translation>“%1”是%2，但此处需要不带单位的数字，例如 %3。</translation>
    </message>
    <message>
        <source>“%1” is %2, but this takes %3, in a unit like %4.</source>
        <translation>“%1”是%2，但此处需要%3，单位如 %4。</translation>
    </message>
</context>
<context>
    <name>Viewport</name>
    <message>
        <source>There is no display. Run on a desktop, or under xvfb-run.</source>
        <translation>没有显示器。请在桌面环境或 xvfb-run 下运行。</translation>
    </message>
    <message>
        <source>Qt Quick&apos;s software back end draws no 3D. Unset QT_QUICK_BACKEND.</source>
        <translation>Qt Quick 的软件后端无法绘制 3D。请取消 QT_QUICK_BACKEND 的设置。</translation>
    </message>
    <message>
        <source>no weather</source>
        <translation>无天气</translation>
    </message>
    <message>
        <source>Summer solstice</source>
        <translation>夏至</translation>
    </message>
    <message>
        <source>Winter solstice</source>
        <translation>冬至</translation>
    </message>
    <message>
        <source>Polar day</source>
        <translation>极昼</translation>
    </message>
    <message>
        <source>Polar night</source>
        <translation>极夜</translation>
    </message>
    <message>
        <source>%1 does not start.</source>
        <translation>%1 无法启动。</translation>
    </message>
    <message>
        <source>The driver&apos;s %1 is too old.</source>
        <translation>驱动的 %1 版本过旧。</translation>
    </message>
    <message>
        <source>%1 draws a test picture wrongly.</source>
        <translation>%1 未能正确绘制测试图像。</translation>
    </message>
    <message>
        <source>%1 draws the 3D view instead.</source>
        <translation>3D 视图改由 %1 绘制。</translation>
    </message>
    <message>
        <source>Install a newer graphics driver, or Mesa&apos;s software one.</source>
        <translation>请安装较新的显卡驱动或 Mesa 软件驱动。</translation>
    </message>
</context>
<context>
    <name>WeatherLane</name>
    <message>
        <source>Zoom in to see the spells</source>
        <translation>放大以查看天气过程</translation>
    </message>
    <message>
        <source>%1 is locked in the preview</source>
        <translation>%1 已在预览中锁定</translation>
    </message>
    <message>
        <source>The spells of this layer at the probe.</source>
        <translation>探针处此层的天气过程。</translation>
    </message>
    <message>
        <source>A clip forces it.</source>
        <translation>由片段强制。</translation>
    </message>
    <message>
        <source>A clip overrules it.</source>
        <translation>已被片段取代。</translation>
    </message>
    <message>
        <source>Right-click to pin or forbid it.</source>
        <translation>右键点击可固定或禁止它。</translation>
    </message>
    <message>
        <source>Loop this spell</source>
        <translation>循环播放这次天气</translation>
    </message>
    <message>
        <source>Lock %1 in the preview</source>
        <translation>在预览中锁定 %1</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>编辑 %1</translation>
    </message>
</context>
<context>
    <name>WhyNotWording</name>
    <message>
        <source>The preview has %1 locked.</source>
        <translation>预览锁定了 %1。</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>No chance</source>
        <translation>概率为 0</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Only when</source>
        <translation>仅限</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>气温</translation>
    </message>
    <message>
        <source>Only during</source>
        <translation>仅伴随</translation>
    </message>
    <message>
        <source>Not during</source>
        <translation>不伴随</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Least gap</source>
        <translation>最短间隔</translation>
    </message>
    <message>
        <source>Only after</source>
        <translation>仅在其后</translation>
    </message>
    <message>
        <source>No room</source>
        <translation>时间不够</translation>
    </message>
    <message>
        <source>Dry stretch</source>
        <translation>少雨期</translation>
    </message>
    <message>
        <source>Not drawn</source>
        <translation>未抽中</translation>
    </message>
    <message>
        <source>It belongs to %1.</source>
        <translation>它属于 %1。</translation>
    </message>
</context>
<context>
    <name>WhyWording</name>
    <message>
        <source>Default</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>Worked out from other values</source>
        <translation>由其他数值推算</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Air mass</source>
        <translation>气团</translation>
    </message>
    <message>
        <source>%1, locked</source>
        <translation>%1（已锁定）</translation>
    </message>
    <message>
        <source>Gusts</source>
        <translation>阵风</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Limit of %1</source>
        <translation>%1 的限制</translation>
    </message>
    <message>
        <source>Shelter</source>
        <translation>遮蔽</translation>
    </message>
    <message>
        <source>Held to its range</source>
        <translation>限制在取值范围内</translation>
    </message>
    <message>
        <source>Read off %1</source>
        <translation>取自%1</translation>
    </message>
    <message>
        <source>Its formula</source>
        <translation>其公式</translation>
    </message>
    <message>
        <source>Held by its slider</source>
        <translation>由滑块固定</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>随 %1</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1，取自 %2</translation>
    </message>
    <message>
        <source>%1, forced by %2</source>
        <translation>%1，由 %2 强制</translation>
    </message>
    <message>
        <source>Override by %1</source>
        <translation>%1 的覆盖</translation>
    </message>
    <message>
        <source>Set in the game</source>
        <translation>在游戏中设定</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>The time of day, in hours.</source>
        <translation>一天中的时刻，以小时计。</translation>
    </message>
    <message>
        <source>The day of the month.</source>
        <translation>当月的第几天。</translation>
    </message>
    <message>
        <source>Compare it with a month&apos;s name or number.</source>
        <translation>可与月份的名称或序号比较。</translation>
    </message>
    <message>
        <source>Compare it with a season&apos;s name.</source>
        <translation>可与季节的名称比较。</translation>
    </message>
    <message>
        <source>The weather&apos;s strength, from 0 to 1.</source>
        <translation>天气的强度，从 0 到 1。</translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <translation>第 %1 列：%2</translation>
    </message>
    <message>
        <source>Ctrl+Space lists the names.</source>
        <translation>按 Ctrl+空格键可列出名称。</translation>
    </message>
</context>
<context>
    <name>YearLane</name>
    <message>
        <source>Drag through the year at the same time of day. Double-click to see all of it below.</source>
        <translation>拖动以浏览全年的同一时刻。双击可在下方显示全年。</translation>
    </message>
    <message>
        <source>Year %1</source>
        <translation>%1 年</translation>
    </message>
</context>
<context>
    <name>almanac::DailyImporter</name>
    <message>
        <source>Daily station records</source>
        <translation>测站逐日记录</translation>
    </message>
</context>
<context>
    <name>almanac::EpwImporter</name>
    <message>
        <source>EnergyPlus weather</source>
        <translation>EnergyPlus 气象数据</translation>
    </message>
</context>
<context>
    <name>almanac::NormalsImporter</name>
    <message>
        <source>Monthly normals</source>
        <translation>逐月常年值</translation>
    </message>
</context>
<context>
    <name>almanac::editor::Autosave</name>
    <message>
        <source>Autosave failed. %1</source>
        <translation>自动保存失败。%1</translation>
    </message>
    <message>
        <source>Almanac stopped with unsaved work on %1, last kept %2.</source>
        <translation>Almanac 意外停止，%1 有未保存的工作，最后备份于 %2。</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
</context>
<context>
    <name>almanac::editor::Banners</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>almanac::editor::ChanceChart</name>
    <message>
        <source>Stacked chances</source>
        <translation>概率堆叠图</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>晴好</translation>
    </message>
    <message>
        <source>%1 in %2: %3%</source>
        <translation>%2 的 %1：%3%</translation>
    </message>
    <message>
        <source>Drag chance</source>
        <translation>拖动概率</translation>
    </message>
    <message>
        <source>What this layer leaves for fair weather.</source>
        <translation>此层留给晴好天气的时间。</translation>
    </message>
    <message>
        <source>Pick a weather, then drag in a month to change its chance; with Shift, in every month.</source>
        <translation>选择一种天气，再在某个月份中拖动以更改其概率；按住 Shift 可更改所有月份。</translation>
    </message>
</context>
<context>
    <name>almanac::editor::ChancesPanel</name>
    <message>
        <source>Set chances</source>
        <translation>设置概率</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Show the chances as a table</source>
        <translation>以表格显示概率</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Show the chances as a chart</source>
        <translation>以图表显示概率</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>The layer in the chart</source>
        <translation>图表中显示的层</translation>
    </message>
    <message>
        <source>Frame the chart</source>
        <translation>完整显示图表</translation>
    </message>
    <message>
        <source>Copy chances</source>
        <translation>复制概率</translation>
    </message>
    <message>
        <source>Paste chances from a spreadsheet</source>
        <translation>从电子表格粘贴概率</translation>
    </message>
    <message>
        <source>Set chances to 0</source>
        <translation>将概率设为 0</translation>
    </message>
    <message>
        <source>Edit this chance as a curve</source>
        <translation>以曲线编辑此概率</translation>
    </message>
    <message>
        <source>Inherit this chance again</source>
        <translation>恢复继承此概率</translation>
    </message>
    <message>
        <source>Inherit chance</source>
        <translation>继承概率</translation>
    </message>
    <message>
        <source>Chances belong to regions. Add a region in the outliner, or draw one on the map.</source>
        <translation>概率属于区域。请在大纲中添加区域，或在地图上绘制。</translation>
    </message>
    <message>
        <source>Add a weather in the outliner, then give it its share of each month here.</source>
        <translation>请在大纲中添加天气，再在此设置它每月的占比。</translation>
    </message>
    <message>
        <source>A day lasts %1 real minutes</source>
        <translation>一天相当于现实中的 %1 分钟</translation>
    </message>
    <message>
        <source>What does the pasted %1 mean?</source>
        <translation>粘贴的 %1 表示什么？</translation>
    </message>
    <message>
        <source>A share of 1</source>
        <translation>0 到 1 的比例</translation>
    </message>
    <message>
        <source>A percentage</source>
        <translation>百分比</translation>
    </message>
    <message>
        <source>Paste chances</source>
        <translation>粘贴概率</translation>
    </message>
    <message>
        <source>Chances pasted: %1.</source>
        <translation>已粘贴 %1 个概率。</translation>
    </message>
    <message>
        <source>%1 Left out: %2.</source>
        <translation>%1已略过：%2。</translation>
    </message>
    <message>
        <source>↳ Comes only during another weather. Its chance is a share of that weather&apos;s time.</source>
        <translation>↳ 只在另一种天气期间出现。其概率是占那种天气时间的比例。</translation>
    </message>
</context>
<context>
    <name>almanac::editor::ClimateCommands</name>
    <message>
        <source>Make like</source>
        <translation>设为沿用</translation>
    </message>
    <message>
        <source>Give a climate</source>
        <translation>赋予气候</translation>
    </message>
    <message>
        <source>From a station&apos;s record…</source>
        <translation>来自气象站记录…</translation>
    </message>
    <message>
        <source>Select the regions that are to have this climate.</source>
        <translation>请选中要使用此气候的区域。</translation>
    </message>
    <message>
        <source>Put the project&apos;s errors right first.</source>
        <translation>请先改正项目中的错误。</translation>
    </message>
    <message>
        <source>This project has no region %1.</source>
        <translation>此项目没有区域 %1。</translation>
    </message>
    <message>
        <source>Make like %1</source>
        <translation>设为沿用 %1</translation>
    </message>
    <message>
        <source>%1 takes its climate from %2, which therefore stays as it is.</source>
        <translation>%1 的气候取自 %2，因此后者保持不变。</translation>
    </message>
    <message>
        <source>Give the climate %1</source>
        <translation>赋予气候 %1</translation>
    </message>
    <message>
        <source>%1 has the climate %2.</source>
        <translation>%1 已使用气候 %2。</translation>
    </message>
    <message>
        <source>%1 has the climate %2, and the others are like it.</source>
        <translation>%1 已使用气候 %2，其余区域沿用它。</translation>
    </message>
    <message>
        <source>Drop it on a region.</source>
        <translation>请放到某个区域上。</translation>
    </message>
    <message>
        <source>Drop to give %1 the climate %2.</source>
        <translation>松开即可为 %1 赋予气候 %2。</translation>
    </message>
</context>
<context>
    <name>almanac::editor::ClimateShelf</name>
    <message>
        <source>Climates</source>
        <translation>气候</translation>
    </message>
    <message>
        <source>Drag a climate onto a region, here, on the map or in the table.</source>
        <translation>将气候拖到此处、地图上或表格中的区域上。</translation>
    </message>
</context>
<context>
    <name>almanac::editor::ColumnTable</name>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>读作</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>First values</source>
        <translation>前几个值</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>未知</translation>
    </message>
</context>
<context>
    <name>almanac::editor::CommandList</name>
    <message>
        <source>Find a command</source>
        <translation>查找命令</translation>
    </message>
    <message>
        <source>No command has these words in its name.</source>
        <translation>没有名称包含这些词的命令。</translation>
    </message>
</context>
<context>
    <name>almanac::editor::ComparePage</name>
    <message>
        <source>What has changed since</source>
        <translation>比较对象</translation>
    </message>
    <message>
        <source>The last save</source>
        <translation>上次保存</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>其他文件…</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>选择比较对象</translation>
    </message>
    <message>
        <source>Almanac projects</source>
        <translation>Almanac 项目</translation>
    </message>
    <message>
        <source>Simulating both…</source>
        <translation>正在模拟两个项目…</translation>
    </message>
    <message>
        <source>%1 cannot be compared. %2</source>
        <translation>无法比较 %1。%2</translation>
    </message>
    <message>
        <source>From the project as it was opened, to now.</source>
        <translation>从项目打开时到现在。</translation>
    </message>
    <message>
        <source>From %1 to now.</source>
        <translation>从 %1 到现在。</translation>
    </message>
</context>
<context>
    <name>almanac::editor::ComparisonView</name>
    <message>
        <source>Low, mean and high</source>
        <translation>最低、平均和最高气温</translation>
    </message>
    <message>
        <source>A year</source>
        <translation>全年</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>Dots are the record. Colours are %1 years of the fitted climate, played by the runtime. A dash was not measured.</source>
        <translation>圆点为实测记录。色块为运行时把拟合的气候模拟 %1 年的结果。横线表示没有实测值。</translation>
    </message>
</context>
<context>
    <name>almanac::editor::CurvePanel</name>
    <message>
        <source>Region</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Show the curve over the year</source>
        <translation>显示年曲线</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>年</translation>
    </message>
    <message>
        <source>Show the curve over the day</source>
        <translation>显示日曲线</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>日</translation>
    </message>
    <message>
        <source>Show the day curve&apos;s size over the year</source>
        <translation>显示日曲线幅度的年变化</translation>
    </message>
    <message>
        <source>Day size</source>
        <translation>日幅度</translation>
    </message>
    <message>
        <source>Show a day-by-hour heat map</source>
        <translation>显示逐日逐时热力图</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>Inherit this curve again</source>
        <translation>恢复继承此曲线</translation>
    </message>
    <message>
        <source>Inherit curve</source>
        <translation>继承曲线</translation>
    </message>
    <message>
        <source>Snap keys</source>
        <translation>吸附关键帧</translation>
    </message>
    <message>
        <source>Frame keys</source>
        <translation>完整显示关键帧</translation>
    </message>
    <message>
        <source>Show the other regions&apos; curves</source>
        <translation>显示其他区域的曲线</translation>
    </message>
    <message>
        <source>Show the curve over a parameter</source>
        <translation>显示随参数变化的曲线</translation>
    </message>
    <message>
        <source>By</source>
        <translation>随参数</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>参数</translation>
    </message>
</context>
<context>
    <name>almanac::editor::CurveView</name>
    <message>
        <source>Curves belong to regions. Add a region in the outliner, or draw one on the map.</source>
        <translation>曲线属于区域。请在大纲中添加区域，或在地图上绘制。</translation>
    </message>
    <message>
        <source>Choose a region and one of its curves above.</source>
        <translation>请在上方选择区域及其曲线。</translation>
    </message>
    <message>
        <source>Turn tangent</source>
        <translation>旋转切线</translation>
    </message>
    <message>
        <source>Scale keys</source>
        <translation>缩放关键帧</translation>
    </message>
    <message>
        <source>Move keys</source>
        <translation>移动关键帧</translation>
    </message>
    <message>
        <source>Drag the whole curve, or double-click to add a key.</source>
        <translation>拖动整条曲线，或双击添加关键帧。</translation>
    </message>
    <message>
        <source>Drag to turn the tangent; with Alt, this side alone.</source>
        <translation>拖动以旋转切线；按住 Alt 只旋转这一侧。</translation>
    </message>
    <message>
        <source>Add key</source>
        <translation>添加关键帧</translation>
    </message>
    <message>
        <source>Add key here</source>
        <translation>在此添加关键帧</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>已保留</translation>
    </message>
    <message>
        <source>Swap with kept curve</source>
        <translation>与保留的曲线互换</translation>
    </message>
</context>
<context>
    <name>almanac::editor::Docks</name>
    <message>
        <source>Outliner</source>
        <translation>大纲</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>探针</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Weather chances</source>
        <translation>天气概率</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>评审</translation>
    </message>
    <message>
        <source>Weather order</source>
        <translation>天气顺序</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Live link</source>
        <translation>实时连接</translation>
    </message>
</context>
<context>
    <name>almanac::editor::ExportDialog</name>
    <message>
        <source>Export settings</source>
        <translation>导出设置</translation>
    </message>
    <message>
        <source>Add a file</source>
        <translation>添加文件</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Export on change</source>
        <translation>更改时导出</translation>
    </message>
    <message>
        <source>Exports after each edit, for a running game to pick up.</source>
        <translation>每次编辑后自动导出，供运行中的游戏读取。</translation>
    </message>
    <message>
        <source>Add the files that Export should write. They are kept in the project.</source>
        <translation>添加“导出”要写入的文件。这些设置保存在项目中。</translation>
    </message>
    <message>
        <source>Remove this export</source>
        <translation>移除此导出项</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Relative to the project&apos;s folder.</source>
        <translation>相对于项目所在的文件夹。</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>选择文件</translation>
    </message>
</context>
<context>
    <name>almanac::editor::Exports</name>
    <message>
        <source>Exported %1.</source>
        <translation>已导出 %1。</translation>
    </message>
    <message>
        <source>%1 was not exported.</source>
        <translation>未能导出 %1。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Add an export</source>
        <translation>添加导出项</translation>
    </message>
    <message>
        <source>The project cannot be exported until its errors are put right.</source>
        <translation>项目有错误，改正后才能导出。</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>未导出任何内容。</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
</context>
<context>
    <name>almanac::editor::FilmDialog</name>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Pictures and films</source>
        <translation>图片与影片</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Film</source>
        <translation>影片</translation>
    </message>
    <message>
        <source>Contact sheet</source>
        <translation>缩略图表</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Puts the picture on the clipboard</source>
        <translation>将图片放到剪贴板</translation>
    </message>
    <message>
        <source>%1, from the view&apos;s camera, at full quality.</source>
        <translation>%1，取自视图的相机，完整画质。</translation>
    </message>
    <message>
        <source>Every cell is seen from this camera. There is a row for each of the %1 seasons.</source>
        <translation>每一格都取自这台相机。%1 个季节各占一行。</translation>
    </message>
    <message>
        <source>A year from %1. %2 of its days, each at that hour, dissolve into each other.</source>
        <translation>从 %1 起的一年。取其中 %2 天的同一时刻，依次叠化。</translation>
    </message>
    <message>
        <source>From %1 to %2, at the usual pace.</source>
        <translation>从 %1 到 %2，按常规流速。</translation>
    </message>
    <message>
        <source>From %1 to %2, at %3 times the usual pace.</source>
        <translation>从 %1 到 %2，为常规流速的 %3 倍。</translation>
    </message>
    <message>
        <source>%1 frames of %2 × %3. You can go on working while they are drawn.</source>
        <translation>共 %1 帧，每帧 %2 × %3。绘制期间可以继续工作。</translation>
    </message>
    <message>
        <source>%1 cannot be saved.</source>
        <translation>无法保存 %1。</translation>
    </message>
</context>
<context>
    <name>almanac::editor::FilmForm</name>
    <message>
        <source>The marked range</source>
        <translation>标记的范围</translation>
    </message>
    <message>
        <source>The marked range (Shift-drag the ruler)</source>
        <translation>标记的范围（按住 Shift 拖动标尺）</translation>
    </message>
    <message>
        <source>From the playhead on</source>
        <translation>从播放头开始</translation>
    </message>
    <message>
        <source>A day, as a time-lapse</source>
        <translation>一天的延时影片</translation>
    </message>
    <message>
        <source>A year, as a time-lapse</source>
        <translation>一年的延时影片</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>The marked range is the timeline&apos;s loop. The others start at the playhead. A year is seen at one hour, in days that dissolve into each other.</source>
        <translation>标记的范围就是时间线的循环区间。其余选项从播放头开始。一年的影片取各天的同一时刻，依次叠化。</translation>
    </message>
    <message>
        <source>At the usual pace</source>
        <translation>按常规流速</translation>
    </message>
    <message>
        <source>Time passes as it does in your game. Turn this off to fit the range into a length of your own.</source>
        <translation>时间的流逝与游戏中相同。关闭此项可将该范围压缩或拉伸到自定的时长。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>At the playhead&apos;s hour</source>
        <translation>取播放头所在的时刻</translation>
    </message>
    <message>
        <source>Otherwise each day is seen in the early afternoon.</source>
        <translation>否则每一天都取午后的时刻。</translation>
    </message>
    <message>
        <source>How long the film takes to watch.</source>
        <translation>看完影片所需的时间。</translation>
    </message>
    <message>
        <source>Six times of day</source>
        <translation>一天中的六个时刻</translation>
    </message>
    <message>
        <source>Each weather</source>
        <translation>每种天气</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>各列</translation>
    </message>
    <message>
        <source>There is a row for each season. Weathers are seen at the playhead&apos;s hour.</source>
        <translation>每个季节占一行。各种天气取播放头所在的时刻。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>In pixels. For a contact sheet it is the size of each cell.</source>
        <translation>以像素计。对缩略图表而言是每一格的尺寸。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>The width and the height, in pixels.</source>
        <translation>宽度和高度，以像素计。</translation>
    </message>
    <message>
        <source>MP4, which plays anywhere</source>
        <translation>MP4，随处可播</translation>
    </message>
    <message>
        <source>WebM, for web pages</source>
        <translation>WebM，适合网页</translation>
    </message>
    <message>
        <source>GIF, which is silent</source>
        <translation>GIF，没有声音</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>A GIF loops by itself in a chat or a ticket, but is many times as large. Keep it small and short.</source>
        <translation>GIF 在聊天或工单中会自动循环播放，但文件要大许多倍。请尽量做得又小又短。</translation>
    </message>
    <message>
        <source>%1 a second</source>
        <translation>每秒 %1 帧</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧率</translation>
    </message>
    <message>
        <source>More frames are smoother, and take longer to draw.</source>
        <translation>帧数越多越流畅，绘制也越久。</translation>
    </message>
    <message>
        <source>Write the date and weather on it</source>
        <translation>写上日期和天气</translation>
    </message>
    <message>
        <source>The weathers and the temperature are those at the camera.</source>
        <translation>天气和温度取自相机所在处。</translation>
    </message>
    <message>
        <source>With rain, wind and thunder</source>
        <translation>带有雨声、风声和雷声</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>What is heard at the camera. There is sound only at the usual pace, and none in a GIF or on the globe.</source>
        <translation>在相机处听到的声音。只有按常规流速时才有声音，GIF 和星球视图没有声音。</translation>
    </message>
    <message>
        <source>As the view</source>
        <translation>与视图相同</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>正方形</translation>
    </message>
    <message>
        <source>Upright</source>
        <translation>竖屏</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>自定义</translation>
    </message>
</context>
<context>
    <name>almanac::editor::FilmPreview</name>
    <message>
        <source>Drawing the preview…</source>
        <translation>正在绘制预览…</translation>
    </message>
</context>
<context>
    <name>almanac::editor::Filming</name>
    <message>
        <source>Save or copy a picture…</source>
        <translation>保存或复制图片…</translation>
    </message>
    <message>
        <source>Export a film…</source>
        <translation>导出影片…</translation>
    </message>
    <message>
        <source>Export a contact sheet…</source>
        <translation>导出缩略图表…</translation>
    </message>
    <message>
        <source>Nothing can be drawn until the project&apos;s errors are put right.</source>
        <translation>改正项目中的错误之后才能绘制。</translation>
    </message>
    <message>
        <source>Drawing for the clipboard</source>
        <translation>正在为剪贴板绘制</translation>
    </message>
    <message>
        <source>Drawing %1</source>
        <translation>正在绘制 %1</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>已取消。未作任何更改。</translation>
    </message>
    <message>
        <source>The picture was not copied.</source>
        <translation>图片未复制。</translation>
    </message>
    <message>
        <source>%1 was not saved.</source>
        <translation>%1 未保存。</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>图片已放到剪贴板。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Show its folder</source>
        <translation>显示所在文件夹</translation>
    </message>
    <message>
        <source>A picture or a film is still being drawn. If you quit, it is lost.</source>
        <translation>仍有图片或影片正在绘制。现在退出将会丢失它。</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>仍然退出</translation>
    </message>
</context>
<context>
    <name>almanac::editor::FindPage</name>
    <message>
        <source>The next moments</source>
        <translation>接下来的时刻</translation>
    </message>
    <message>
        <source>Seeds where it holds throughout</source>
        <translation>始终成立的种子</translation>
    </message>
    <message>
        <source>Seeds where it happens</source>
        <translation>会发生的种子</translation>
    </message>
    <message>
        <source>min</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>How many real minutes of play to search, counted from the start of the game.</source>
        <translation>要搜索多少现实分钟的游玩时间，从游戏开始时算起。</translation>
    </message>
    <message>
        <source>At the probe</source>
        <translation>探针处</translation>
    </message>
    <message>
        <source>Examples, and the names that a condition can use</source>
        <translation>示例，以及条件中可用的名称</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Weathers</source>
        <translation>天气</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>历法</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在查找…</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>持续</translation>
    </message>
    <message>
        <source>At its start</source>
        <translation>开始时</translation>
    </message>
    <message>
        <source>It does not happen in the next %1 years.</source>
        <translation>今后 %1 年内不会发生。</translation>
    </message>
    <message>
        <source>Click a moment to go there.</source>
        <translation>点击一个时刻即可前往。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Holds from</source>
        <translation>成立时间</translation>
    </message>
    <message>
        <source>None of the first %1 seeds does.</source>
        <translation>前 %1 个种子都不满足。</translation>
    </message>
    <message>
        <source>Click a seed to try it.</source>
        <translation>点击一个种子即可试用。</translation>
    </message>
</context>
<context>
    <name>almanac::editor::FormRow</name>
    <message>
        <source>Change %1</source>
        <translation>更改%1</translation>
    </message>
    <message>
        <source>Choose a colour</source>
        <translation>选择颜色</translation>
    </message>
</context>
<context>
    <name>almanac::editor::GameControls</name>
    <message>
        <source>The game&apos;s date and time. Type another, or a step such as +3h.</source>
        <translation>游戏的日期和时间。可以输入新的时间，或 +3h 这样的步长。</translation>
    </message>
    <message>
        <source>Stop the game&apos;s clock</source>
        <translation>暂停游戏时钟</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>强制</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>时刻</translation>
    </message>
    <message>
        <source>Drag to move the game&apos;s clock through its day</source>
        <translation>拖动以在一天之内移动游戏时钟</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>时钟</translation>
    </message>
    <message>
        <source>%1 is no date or time, such as %2.</source>
        <translation>%1 不是日期或时间，例如 %2。</translation>
    </message>
    <message>
        <source>No weather</source>
        <translation>不强制天气</translation>
    </message>
    <message>
        <source>Give it back to its default and the calendar</source>
        <translation>交还给默认值和日历</translation>
    </message>
</context>
<context>
    <name>almanac::editor::GraphPanel</name>
    <message>
        <source>%1 regions</source>
        <translation>%1 个区域</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>区域</translation>
    </message>
</context>
<context>
    <name>almanac::editor::HeatMap</name>
    <message>
        <source>Choose a value above.</source>
        <translation>请在上方选择数值。</translation>
    </message>
    <message>
        <source>%1 at the probe in year %2, by standard time</source>
        <translation>%2 年探针处的%1（标准时间）</translation>
    </message>
</context>
<context>
    <name>almanac::editor::ImportDialog</name>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Paste a table</source>
        <translation>粘贴表格</translation>
    </message>
    <message>
        <source>Start a new project</source>
        <translation>新建项目</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>All that can be imported</source>
        <translation>所有可导入的文件</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>From the clipboard</source>
        <translation>来自剪贴板</translation>
    </message>
    <message>
        <source>Start from a real place</source>
        <translation>从真实地点开始</translation>
    </message>
    <message>
        <source>Almanac fits a small climate, which you can edit, to any of these:

An EnergyPlus weather file (.epw).

A table of days from NOAA, Open-Meteo or Meteostat, or any other with dates and temperatures or rain.

Twelve months of normals, copied from an encyclopedia&apos;s page.</source>
        <translation>Almanac 可以根据以下任一种数据，拟合出一个小巧、可编辑的气候：

EnergyPlus 气象文件（.epw）。

来自 NOAA、Open-Meteo 或 Meteostat 的逐日表格，或任何含有日期以及气温或降水的表格。

从百科页面复制的十二个月常年值。</translation>
    </message>
    <message>
        <source>Choose a file, drop one here, or paste a table.</source>
        <translation>请选择文件、把文件拖到这里，或粘贴表格。</translation>
    </message>
    <message>
        <source>Reading and fitting…</source>
        <translation>正在读取并拟合…</translation>
    </message>
    <message>
        <source>Stopped. Nothing was imported.</source>
        <translation>已停止，没有导入任何内容。</translation>
    </message>
    <message>
        <source>This cannot be imported as it is.</source>
        <translation>目前无法导入。</translation>
    </message>
    <message>
        <source>Regions: %1</source>
        <translation>区域：%1</translation>
    </message>
    <message>
        <source>Answer the questions on the left.</source>
        <translation>请回答左侧的问题。</translation>
    </message>
    <message>
        <source>Add to the open project, on top</source>
        <translation>添加到当前项目的最上层</translation>
    </message>
    <message>
        <source>Give its climate to %1</source>
        <translation>把它的气候赋予 %1</translation>
    </message>
    <message>
        <source>Say what the marked columns above hold.</source>
        <translation>请指定上方标出的各列的含义。</translation>
    </message>
</context>
<context>
    <name>almanac::editor::InspectorPanel</name>
    <message>
        <source>Clip</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>World</source>
        <translation>世界</translation>
    </message>
    <message>
        <source>%1: %2 selected</source>
        <translation>%1：已选 %2 个</translation>
    </message>
    <message>
        <source>%1 items selected</source>
        <translation>已选 %1 个条目</translation>
    </message>
    <message>
        <source>Select at most %1 items to edit them together.</source>
        <translation>最多可同时编辑 %1 个条目。</translation>
    </message>
</context>
<context>
    <name>almanac::editor::ItemCommands</name>
    <message>
        <source>%1 items</source>
        <translation>%1 个条目</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加%1</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>创建 %1 的副本</translation>
    </message>
    <message>
        <source>%1 %2 is deleted too.</source>
        <translation>%1 %2 也将被删除。</translation>
    </message>
    <message>
        <source>%1 %2 loses its region and is muted.</source>
        <translation>%1 %2 将失去所属区域并被静音。</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>另有 %1 项。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Other things depend on %1.</source>
        <translation>有其他内容依赖 %1。</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>删除 %1</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>移动 %1</translation>
    </message>
    <message>
        <source>The clipboard holds no regions, weathers or other items.</source>
        <translation>剪贴板中没有区域、天气或其他条目。</translation>
    </message>
    <message>
        <source>Paste %1</source>
        <translation>粘贴 %1</translation>
    </message>
    <message>
        <source>%1 %2 loses what it sets for it.</source>
        <translation>%1 %2 将失去为它所做的设置。</translation>
    </message>
    <message>
        <source>%1 %2 loses its effect or condition on it.</source>
        <translation>%1 %2 将失去与它有关的效果或条件。</translation>
    </message>
    <message>
        <source>%1 %2 loses what its clips do with it.</source>
        <translation>%1 %2 的片段将不再作用于它。</translation>
    </message>
    <message>
        <source>Target %1 is deleted too.</source>
        <translation>目标 %1 也将被删除。</translation>
    </message>
    <message>
        <source>Keep the weather out</source>
        <translation>隔绝天气</translation>
    </message>
    <message>
        <source>Pasted. The limits and replaced derived values of %1 still hold in %2.</source>
        <translation>已粘贴。%1 的限制和被替换的派生数值在 %2 中仍然有效。</translation>
    </message>
    <message>
        <source>%1 %2 is like it, and keeps its climate.</source>
        <translation>%1 %2 沿用它，并将保留其气候。</translation>
    </message>
</context>
<context>
    <name>almanac::editor::ItemTree</name>
    <message>
        <source>Regions</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Weathers</source>
        <translation>天气</translation>
    </message>
    <message>
        <source>Timelines</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Custom values</source>
        <translation>自定义数值</translation>
    </message>
    <message>
        <source>Responses</source>
        <translation>响应</translation>
    </message>
    <message>
        <source>Add one</source>
        <translation>添加一个</translation>
    </message>
    <message>
        <source>gameplay</source>
        <translation>游戏触发</translation>
    </message>
    <message>
        <source>Click to add one</source>
        <translation>点击添加</translation>
    </message>
    <message>
        <source>World</source>
        <translation>世界</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>移动 %1</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水体</translation>
    </message>
    <message>
        <source>Whirlpools</source>
        <translation>漩涡</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
</context>
<context>
    <name>almanac::editor::JobStrip</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
</context>
<context>
    <name>almanac::editor::Jumps</name>
    <message>
        <source>The sun neither rises nor sets here within a year.</source>
        <translation>此处一年之内没有日出或日落。</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>No such spell begins at the probe within %1 years.</source>
        <translation>%1 年内探针处不会出现这种天气。</translation>
    </message>
    <message>
        <source>No weather of this project brings thunder or a gale.</source>
        <translation>本项目没有带来雷电或大风的天气。</translation>
    </message>
    <message>
        <source>There is no marker that way.</source>
        <translation>该方向没有标记。</translation>
    </message>
</context>
<context>
    <name>almanac::editor::KeyBar</name>
    <message>
        <source>At</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>The key&apos;s position. A step, such as +1h or -3d, moves all the selected keys.</source>
        <translation>关键帧的位置。输入 +1h 或 -3d 这样的步长可移动所有选中的关键帧。</translation>
    </message>
    <message>
        <source>What the key&apos;s time counts from</source>
        <translation>关键帧时间的参照点</translation>
    </message>
    <message>
        <source>Tie keys</source>
        <translation>绑定关键帧</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Choose the keys&apos; colour…</source>
        <translation>选择关键帧的颜色…</translation>
    </message>
    <message>
        <source>Make keys smooth</source>
        <translation>设为平滑关键帧</translation>
    </message>
    <message>
        <source>Make keys linear</source>
        <translation>设为线性关键帧</translation>
    </message>
    <message>
        <source>Make keys steps</source>
        <translation>设为阶梯关键帧</translation>
    </message>
    <message>
        <source>Give keys free tangents</source>
        <translation>设为自由切线</translation>
    </message>
    <message>
        <source>Delete keys</source>
        <translation>删除关键帧</translation>
    </message>
    <message>
        <source>Add a key at the playhead</source>
        <translation>在播放头处添加关键帧</translation>
    </message>
    <message>
        <source>Add key</source>
        <translation>添加关键帧</translation>
    </message>
    <message>
        <source>Cut keys</source>
        <translation>剪切关键帧</translation>
    </message>
    <message>
        <source>Copy keys</source>
        <translation>复制关键帧</translation>
    </message>
    <message>
        <source>Paste keys</source>
        <translation>粘贴关键帧</translation>
    </message>
    <message>
        <source>Paste keys at the playhead</source>
        <translation>在播放头处粘贴关键帧</translation>
    </message>
    <message>
        <source>Select the previous key</source>
        <translation>选择上一个关键帧</translation>
    </message>
    <message>
        <source>Select the next key</source>
        <translation>选择下一个关键帧</translation>
    </message>
    <message>
        <source>Select all keys</source>
        <translation>选择所有关键帧</translation>
    </message>
    <message>
        <source>%1 keys</source>
        <translation>%1 个关键帧</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>时钟</translation>
    </message>
    <message>
        <source>Sunrise</source>
        <translation>日出</translation>
    </message>
    <message>
        <source>Noon</source>
        <translation>正午</translation>
    </message>
    <message>
        <source>Sunset</source>
        <translation>日落</translation>
    </message>
    <message>
        <source>%1 is no position on this curve. Type one such as %2.</source>
        <translation>%1 不是此曲线上的位置。示例：%2。</translation>
    </message>
    <message>
        <source>Move keys</source>
        <translation>移动关键帧</translation>
    </message>
    <message>
        <source>%1 is no colour such as #80a0c0.</source>
        <translation>%1 不是 #80a0c0 这样的颜色。</translation>
    </message>
    <message>
        <source>Set keys</source>
        <translation>设置关键帧</translation>
    </message>
    <message>
        <source>The keys&apos; value. +=2, -=2 and *=1.5 change each key from what it is.</source>
        <translation>关键帧的数值。+=2、-=2 和 *=1.5 会在各关键帧现有值的基础上更改。</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>斜率</translation>
    </message>
    <message>
        <source>Flatten tangents</source>
        <translation>拉平切线</translation>
    </message>
    <message>
        <source>Straighten tangents</source>
        <translation>拉直切线</translation>
    </message>
    <message>
        <source>Drop the keys that do not show</source>
        <translation>删除不影响形状的关键帧</translation>
    </message>
    <message>
        <source>Keep this curve to compare</source>
        <translation>保留此曲线以便对比</translation>
    </message>
    <message>
        <source>Swap with the kept curve</source>
        <translation>与保留的曲线互换</translation>
    </message>
    <message>
        <source>Select a key</source>
        <translation>请选择关键帧</translation>
    </message>
    <message>
        <source>%1 is no number from %2 to %3, nor a change such as +=2.</source>
        <translation>%1 既不是 %2 至 %3 之间的数字，也不是 +=2 这样的增量。</translation>
    </message>
    <message>
        <source>Turn tangent</source>
        <translation>旋转切线</translation>
    </message>
    <message>
        <source>%1 is no slope such as 0.5, or 0.5 / -1.</source>
        <translation>%1 不是 0.5 或 0.5 / -1 这样的斜率。</translation>
    </message>
</context>
<context>
    <name>almanac::editor::LikeStrip</name>
    <message>
        <source>Apply to all</source>
        <translation>应用到全部</translation>
    </message>
    <message>
        <source>Edit for all</source>
        <translation>为全部编辑</translation>
    </message>
    <message>
        <source>Moves this curve to %1, for every region that takes it from there.</source>
        <translation>将此曲线移到 %1，供所有从那里取用它的区域使用。</translation>
    </message>
    <message>
        <source>Goes to %1, where an edit reaches every region that takes this curve.</source>
        <translation>转到 %1，在那里编辑会影响所有取用此曲线的区域。</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>还原</translation>
    </message>
    <message>
        <source>Make own</source>
        <translation>改为自有</translation>
    </message>
    <message>
        <source>This region&apos;s own, in place of that of %1.</source>
        <translation>本区域自有，取代了 %1 的曲线。</translation>
    </message>
    <message>
        <source>Taken from %1. An edit here makes it this region&apos;s own.</source>
        <translation>取自 %1。在此编辑会使它成为本区域自有。</translation>
    </message>
</context>
<context>
    <name>almanac::editor::LinkPanel</name>
    <message>
        <source>The game that is shown</source>
        <translation>显示的游戏</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>跟随</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>复制连接码</translation>
    </message>
    <message>
        <source>Make a new code, and shut out whoever has this one</source>
        <translation>生成新的连接码，并使当前连接码失效</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>连接码</translation>
    </message>
    <message>
        <source>Copied the code.</source>
        <translation>已复制连接码。</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>为什么？</translation>
    </message>
    <message>
        <source>Follow the game, and see where each of its values comes from</source>
        <translation>跟随游戏，并查看每个数值的来源</translation>
    </message>
    <message>
        <source>Show the game&apos;s state in the view, the map and the probe. Moving the playhead then moves the game&apos;s clock.</source>
        <translation>在视口、地图和探针中显示游戏的状态。此时移动播放头会移动游戏时钟。</translation>
    </message>
    <message>
        <source>Linked</source>
        <translation>已连接</translation>
    </message>
    <message>
        <source>Listening</source>
        <translation>正在监听</translation>
    </message>
    <message>
        <source>This is a recording.</source>
        <translation>这是一段录制。</translation>
    </message>
    <message>
        <source>This is a recording. The game had another pack, and what it did is shown in the project as that is now.</source>
        <translation>这是一段录制。游戏当时使用另一个数据包，这里按项目的当前内容显示它的操作。</translation>
    </message>
    <message>
        <source>Tune the weather in a game that is running on this computer, and see what the game does to it.</source>
        <translation>调整本机上正在运行的游戏中的天气，并查看游戏对天气做了什么。</translation>
    </message>
    <message>
        <source>Waiting for a game. Give it the code.</source>
        <translation>正在等待游戏。请把连接码交给它。</translation>
    </message>
    <message>
        <source>%1 is not answering. It gets your changes when it goes on.</source>
        <translation>%1 没有响应。它继续运行后会收到你的更改。</translation>
    </message>
    <message>
        <source>%1 gets no edits until the project&apos;s errors are put right.</source>
        <translation>修正项目的错误之前，%1 不会收到编辑。</translation>
    </message>
    <message>
        <source>%1 plays another pack than the editor sent, so its values may differ from those shown here.</source>
        <translation>%1 使用的不是编辑器发送的数据包，因此它的数值可能与这里显示的不同。</translation>
    </message>
    <message>
        <source>%1 is linked, and gets every edit.</source>
        <translation>%1 已连接，会收到每一次编辑。</translation>
    </message>
    <message>
        <source>Listen for a game</source>
        <translation>监听游戏</translation>
    </message>
    <message>
        <source>Stop listening</source>
        <translation>停止监听</translation>
    </message>
    <message>
        <source>The probe stays</source>
        <translation>探针不动</translation>
    </message>
</context>
<context>
    <name>almanac::editor::LinkSession</name>
    <message>
        <source>A connection without the code was turned away.</source>
        <translation>已拒绝一个没有连接码的连接。</translation>
    </message>
    <message>
        <source>A game was turned away, as its runtime is of another version. Give it the one that came with this editor.</source>
        <translation>已拒绝一个游戏，因为它的运行库版本不同。请改用本编辑器附带的运行库。</translation>
    </message>
    <message>
        <source>A connection was closed, as it sent more than it was asked for.</source>
        <translation>已关闭一个连接，因为它发送的内容超出了请求。</translation>
    </message>
    <message>
        <source>A connection was closed, as its message was too large or unreadable.</source>
        <translation>已关闭一个连接，因为它的消息过大或无法读取。</translation>
    </message>
    <message>
        <source>The editor cannot listen. %1</source>
        <translation>编辑器无法监听。%1</translation>
    </message>
    <message>
        <source>A game was turned away, as %1 are linked already.</source>
        <translation>已拒绝一个游戏，因为已经连接了 %1 个。</translation>
    </message>
    <message>
        <source>%1 has gone.</source>
        <translation>%1 已断开。</translation>
    </message>
</context>
<context>
    <name>almanac::editor::MainWindow</name>
    <message>
        <source>This is the sample world. Press Space to play it.</source>
        <translation>这是示例世界。按空格键播放。</translation>
    </message>
    <message>
        <source>Templates and recent files…</source>
        <translation>模板与最近的文件…</translation>
    </message>
    <message>
        <source>Go on with %1</source>
        <translation>继续编辑 %1</translation>
    </message>
</context>
<context>
    <name>almanac::editor::MapPanel</name>
    <message>
        <source>Regions</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Select and reshape</source>
        <translation>选择与变形</translation>
    </message>
    <message>
        <source>Draw a box region</source>
        <translation>绘制长方体区域</translation>
    </message>
    <message>
        <source>Draw a sphere region</source>
        <translation>绘制球体区域</translation>
    </message>
    <message>
        <source>Draw a polygon region</source>
        <translation>绘制多边形区域</translation>
    </message>
    <message>
        <source>Draw a storm&apos;s path</source>
        <translation>绘制风暴路径</translation>
    </message>
    <message>
        <source>Place the probe</source>
        <translation>放置探针</translation>
    </message>
    <message>
        <source>Snap on the map; Ctrl does the opposite</source>
        <translation>在地图上吸附；按住 Ctrl 则相反</translation>
    </message>
    <message>
        <source>Show blend bands</source>
        <translation>显示混合带</translation>
    </message>
    <message>
        <source>Frame the selection on the map</source>
        <translation>在地图上完整显示所选内容</translation>
    </message>
    <message>
        <source>Frame the whole map</source>
        <translation>显示整张地图</translation>
    </message>
    <message>
        <source>Zoom in on the map</source>
        <translation>放大地图</translation>
    </message>
    <message>
        <source>Zoom out of the map</source>
        <translation>缩小地图</translation>
    </message>
    <message>
        <source>Colour the map by a value at the playhead</source>
        <translation>按播放头时刻的某个数值为地图着色</translation>
    </message>
    <message>
        <source>Your own map picture</source>
        <translation>自己的地图图片</translation>
    </message>
    <message>
        <source>Choose a map picture…</source>
        <translation>选择地图图片…</translation>
    </message>
    <message>
        <source>Move and scale the map picture</source>
        <translation>移动和缩放地图图片</translation>
    </message>
    <message>
        <source>Drag the picture or its corners. Escape ends.</source>
        <translation>拖动图片或其四角。按 Esc 结束。</translation>
    </message>
    <message>
        <source>Type the map picture&apos;s width and centre</source>
        <translation>输入地图图片的宽度和中心</translation>
    </message>
    <message>
        <source>Remove the map picture</source>
        <translation>移除地图图片</translation>
    </message>
    <message>
        <source>Finish drawing on the map</source>
        <translation>完成地图绘制</translation>
    </message>
    <message>
        <source>Stop drawing on the map</source>
        <translation>停止地图绘制</translation>
    </message>
    <message>
        <source>Delete from the map</source>
        <translation>从地图中删除</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>删除 %1</translation>
    </message>
    <message>
        <source>Delete storm</source>
        <translation>删除风暴</translation>
    </message>
    <message>
        <source>Draw a region</source>
        <translation>绘制区域</translation>
    </message>
    <message>
        <source>Map picture</source>
        <translation>地图图片</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>图片 (%1)</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Choose another</source>
        <translation>另选一个</translation>
    </message>
    <message>
        <source>Click each corner in turn.</source>
        <translation>依次点击每个顶点。</translation>
    </message>
    <message>
        <source>Click along the path, from its start.</source>
        <translation>从起点开始沿路径点击。</translation>
    </message>
    <message>
        <source>Draw a whirlpool</source>
        <translation>绘制漩涡</translation>
    </message>
    <message>
        <source>Draw the ocean&apos;s coastline</source>
        <translation>绘制海岸线</translation>
    </message>
    <message>
        <source>Click around the land. The ocean lies outside it.</source>
        <translation>沿陆地一周单击。海洋位于其外。</translation>
    </message>
    <message>
        <source>Draw an island</source>
        <translation>绘制岛屿</translation>
    </message>
    <message>
        <source>Click around the shore.</source>
        <translation>沿岸线一周单击。</translation>
    </message>
    <message>
        <source>Draw a lake</source>
        <translation>绘制湖泊</translation>
    </message>
    <message>
        <source>Draw a river</source>
        <translation>绘制河流</translation>
    </message>
    <message>
        <source>Click along the river, from its source.</source>
        <translation>从源头开始沿河流单击。</translation>
    </message>
    <message>
        <source>Draw water</source>
        <translation>绘制水体</translation>
    </message>
    <message>
        <source>Press F2 to name it.</source>
        <translation>按 F2 为其命名。</translation>
    </message>
    <message>
        <source>Rename on the map</source>
        <translation>在地图上重命名</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>重命名 %1</translation>
    </message>
    <message>
        <source>Frame the terrain on the map</source>
        <translation>在地图上框显地形</translation>
    </message>
    <message>
        <source>Paint a region</source>
        <translation>用笔刷绘制区域</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Start a new region</source>
        <translation>开始新区域</translation>
    </message>
    <message>
        <source>Make the brush smaller</source>
        <translation>缩小笔刷</translation>
    </message>
    <message>
        <source>Make the brush larger</source>
        <translation>放大笔刷</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>笔刷大小</translation>
    </message>
    <message>
        <source>%1 now lies under the map. Is it a biome map?</source>
        <translation>%1 现已铺在地图下方。它是生物群系图吗？</translation>
    </message>
    <message>
        <source>Make regions of its colours</source>
        <translation>按其颜色创建区域</translation>
    </message>
    <message>
        <source>Keep as a picture</source>
        <translation>保留为图片</translation>
    </message>
</context>
<context>
    <name>almanac::editor::MonthModel</name>
    <message>
        <source>Not set here or beneath, so never.</source>
        <translation>此处及下层均未设置，因此不会出现。</translation>
    </message>
    <message>
        <source>Inherited from %1.</source>
        <translation>继承自 %1。</translation>
    </message>
    <message>
        <source>Its chance varies over the day; this is the day&apos;s average.</source>
        <translation>其概率随一天变化；这里是日平均值。</translation>
    </message>
    <message>
        <source>A share of the time during %1.</source>
        <translation>在 %1 期间的时间占比。</translation>
    </message>
    <message>
        <source>This weather comes only within its range of temperatures, so it may be on for less of the time than this.</source>
        <translation>这种天气只在其温度范围内出现，因此实际出现的时间可能少于此值。</translation>
    </message>
    <message>
        <source>Fair weather</source>
        <translation>晴好天气</translation>
    </message>
    <message>
        <source>The chances of one layer add up past 100%, at least at some hours, so its last weathers are cut short.</source>
        <translation>同一层的概率之和至少在某些时段超过 100%，靠后的天气会被削减。</translation>
    </message>
    <message>
        <source>The share of the time with no weather of any layer.</source>
        <translation>所有层都没有天气的时间占比。</translation>
    </message>
    <message>
        <source>% of the time</source>
        <translation>时间占比 %</translation>
    </message>
    <message>
        <source>How long a spell lasts, in game hours and in real minutes at the usual pace. Type a range such as 2-6.</source>
        <translation>一次天气过程的持续时间，以游戏小时和常规流速下的现实分钟计。请输入 2-6 这样的范围。</translation>
    </message>
    <message>
        <source>Game h</source>
        <translation>游戏小时</translation>
    </message>
    <message>
        <source>Real min</source>
        <translation>现实分钟</translation>
    </message>
    <message>
        <source>%1: none</source>
        <translation>%1：无</translation>
    </message>
    <message>
        <source>The share of the time with none of this layer&apos;s weathers, which exclude each other.</source>
        <translation>这一层的天气彼此互斥；这是它们都不出现的时间比例。</translation>
    </message>
    <message>
        <source>The selected regions differ here.</source>
        <translation>所选区域在此处不同。</translation>
    </message>
    <message>
        <source>A share of the time without %1.</source>
        <translation>占没有 %1 的时间的比例。</translation>
    </message>
    <message>
        <source>A share of the time when %1.</source>
        <translation>占满足 %1 的时间的比例。</translation>
    </message>
    <message>
        <source>Parameters multiply this chance, at present by %1.</source>
        <translation>参数会给此概率乘上系数，目前为 %1。</translation>
    </message>
    <message>
        <source>Measured spells</source>
        <translation>实测时长</translation>
    </message>
    <message>
        <source>Measured gaps</source>
        <translation>实测间隔</translation>
    </message>
    <message>
        <source>Taken from %1.</source>
        <translation>取自 %1。</translation>
    </message>
</context>
<context>
    <name>almanac::editor::MonthTable</name>
    <message>
        <source>Chances by month</source>
        <translation>逐月概率</translation>
    </message>
    <message>
        <source>%1 is no percentage such as 12.5.</source>
        <translation>%1 不是 12.5 这样的百分数。</translation>
    </message>
    <message>
        <source>%1 is no length such as 2 or 2-6.</source>
        <translation>%1 不是 2 或 2-6 这样的时长。</translation>
    </message>
    <message>
        <source>Set spell length</source>
        <translation>设置天气持续时间</translation>
    </message>
</context>
<context>
    <name>almanac::editor::NotesPage</name>
    <message>
        <source>Moment</source>
        <translation>时刻</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Show resolved</source>
        <translation>显示已解决的</translation>
    </message>
    <message>
        <source>Send the world to a reviewer with File &gt; Share for review. They pin notes to moments and places, and send you a file to import here.</source>
        <translation>用“文件 &gt; 分享以供评审”把世界发给评审者。他们把备注钉在时刻和地点上，再发回一个文件，在这里导入即可。</translation>
    </message>
    <message>
        <source>Import notes…</source>
        <translation>导入备注…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Open: %1. Resolved: %2.</source>
        <translation>待处理：%1。已解决：%2。</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>重新打开</translation>
    </message>
    <message>
        <source>Resolve</source>
        <translation>标为已解决</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>种子 %1</translation>
    </message>
    <message>
        <source>They were trying %1.</source>
        <translation>对方当时在试用 %1。</translation>
    </message>
    <message>
        <source>Delete note</source>
        <translation>删除备注</translation>
    </message>
</context>
<context>
    <name>almanac::editor::NumberField</name>
    <message>
        <source>“%1” is not a number such as %2.</source>
        <translation>“%1”不是 %2 这样的数字。</translation>
    </message>
    <message>
        <source>%1 is out of range: type a number from %2 to %3.</source>
        <translation>%1 超出范围：请输入 %2 至 %3 之间的数字。</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>多个值</translation>
    </message>
</context>
<context>
    <name>almanac::editor::OrderPanel</name>
    <message>
        <source>Layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Where it is measured</source>
        <translation>测量位置</translation>
    </message>
    <message>
        <source>Remove the selected rule</source>
        <translation>移除所选规则</translation>
    </message>
    <message>
        <source>Frame the graph</source>
        <translation>完整显示关系图</translation>
    </message>
    <message>
        <source>At the probe</source>
        <translation>探针处</translation>
    </message>
    <message>
        <source>Over %1 years</source>
        <translation>统计 %1 年</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>正在测量…</translation>
    </message>
</context>
<context>
    <name>almanac::editor::OrderView</name>
    <message>
        <source>What follows what</source>
        <translation>天气的先后关系</translation>
    </message>
    <message>
        <source>Let %1 start only after %2</source>
        <translation>让 %1 只在 %2 之后开始</translation>
    </message>
    <message>
        <source>Free %1 from %2</source>
        <translation>让 %1 不必跟随 %2</translation>
    </message>
    <message>
        <source>Add weathers in the outliner, to see what follows what.</source>
        <translation>请在大纲中添加天气，以查看它们的先后关系。</translation>
    </message>
</context>
<context>
    <name>almanac::editor::OutlinerPanel</name>
    <message>
        <source>&amp;Item</source>
        <translation>条目(&amp;I)</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Add region</source>
        <translation>添加区域</translation>
    </message>
    <message>
        <source>Add weather</source>
        <translation>添加天气</translation>
    </message>
    <message>
        <source>Add timeline</source>
        <translation>添加时间线</translation>
    </message>
    <message>
        <source>Add custom value</source>
        <translation>添加自定义数值</translation>
    </message>
    <message>
        <source>Add response</source>
        <translation>添加响应</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Add ocean</source>
        <translation>添加海洋</translation>
    </message>
    <message>
        <source>Add island</source>
        <translation>添加岛屿</translation>
    </message>
    <message>
        <source>Add lake</source>
        <translation>添加湖泊</translation>
    </message>
    <message>
        <source>Add river</source>
        <translation>添加河流</translation>
    </message>
    <message>
        <source>Add whirlpool</source>
        <translation>添加漩涡</translation>
    </message>
    <message>
        <source>Make it a cave or an interior</source>
        <translation>设为洞穴或室内</translation>
    </message>
    <message>
        <source>Add parameter</source>
        <translation>添加参数</translation>
    </message>
</context>
<context>
    <name>almanac::editor::OutsideChanges</name>
    <message>
        <source>%1 was changed outside and cannot be read; saving will replace it. %2</source>
        <translation>%1 已在外部被修改且无法读取；保存时将覆盖它。%2</translation>
    </message>
    <message>
        <source>%1 was changed outside, and you have unsaved work.</source>
        <translation>%1 已在外部被修改，而你有未保存的工作。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>保留我的版本</translation>
    </message>
    <message>
        <source>Reloaded %1.</source>
        <translation>已重新加载 %1。</translation>
    </message>
</context>
<context>
    <name>almanac::editor::OverrideList</name>
    <message>
        <source>Override</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>所有者</translation>
    </message>
    <message>
        <source>%1 = %2</source>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>%1 + %2</source>
        <translation>%1 + %2</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1 ≥ %2</source>
        <translation>%1 ≥ %2</translation>
    </message>
    <message>
        <source>%1 ≤ %2</source>
        <translation>%1 ≤ %2</translation>
    </message>
    <message>
        <source>Force %1</source>
        <translation>强制 %1</translation>
    </message>
    <message>
        <source>Forbid %1</source>
        <translation>禁止 %1</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>播放 %1</translation>
    </message>
    <message>
        <source>Hold the season</source>
        <translation>固定季节</translation>
    </message>
    <message>
        <source>%1, fading out</source>
        <translation>%1，正在淡出</translation>
    </message>
    <message>
        <source>Owner: %1</source>
        <translation>所有者：%1</translation>
    </message>
    <message>
        <source>Priority %1, weight %2%</source>
        <translation>优先级 %1，权重 %2%</translation>
    </message>
    <message>
        <source>Since %1</source>
        <translation>始于 %1</translation>
    </message>
    <message>
        <source>Within %1 m of a point</source>
        <translation>在某点周围 %1 米内</translation>
    </message>
    <message>
        <source>For %1 real seconds</source>
        <translation>持续 %1 现实秒</translation>
    </message>
</context>
<context>
    <name>almanac::editor::PageView</name>
    <message>
        <source>Copy as text</source>
        <translation>复制为文本</translation>
    </message>
</context>
<context>
    <name>almanac::editor::ProbePanel</name>
    <message>
        <source>Click a value to see why.</source>
        <translation>点击数值可查看其来源。</translation>
    </message>
    <message>
        <source>The probe&apos;s %1, in the engine&apos;s units</source>
        <translation>探针的 %1 坐标（引擎单位）</translation>
    </message>
    <message>
        <source>Why not another weather?</source>
        <translation>为什么不是别的天气？</translation>
    </message>
    <message>
        <source>The rule that keeps each weather off, here and now.</source>
        <translation>此时此地阻止每种天气的规则。</translation>
    </message>
</context>
<context>
    <name>almanac::editor::ProblemsPanel</name>
    <message>
        <source>Clip %1</source>
        <translation>片段 %1</translation>
    </message>
    <message>
        <source>No problems. The project is checked as you work.</source>
        <translation>没有问题。项目会随编辑实时检查。</translation>
    </message>
    <message>
        <source>Until these are put right, the preview shows the last valid project.</source>
        <translation>在修正这些错误之前，预览显示的是最近一次有效的项目。</translation>
    </message>
    <message>
        <source>The project plays, but perhaps not as you mean it to.</source>
        <translation>项目可以播放，但效果可能与预期不同。</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>No errors. Looking for warnings…</source>
        <translation>没有错误。正在查找警告…</translation>
    </message>
    <message>
        <source>No errors. Warnings are out of date until the next edit.</source>
        <translation>没有错误。在下次编辑之前，警告不是最新的。</translation>
    </message>
</context>
<context>
    <name>almanac::editor::ProjectFiles</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>是否保存对 %1 的更改？</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Almanac projects</source>
        <translation>Almanac 项目</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开 %1…</translation>
    </message>
    <message>
        <source>%1 could not be opened.</source>
        <translation>无法打开 %1。</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>%1 could not be saved.</source>
        <translation>无法保存 %1。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>%1 was changed outside. Replace those changes with yours?</source>
        <translation>%1 已在外部被修改。要用你的修改替换它们吗？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
</context>
<context>
    <name>almanac::editor::QuestionForm</name>
    <message>
        <source>Choose…</source>
        <translation>请选择…</translation>
    </message>
    <message>
        <source>As it says above</source>
        <translation>按上面所述</translation>
    </message>
</context>
<context>
    <name>almanac::editor::RegionModel</name>
    <message>
        <source>Set in this region.</source>
        <translation>由本区域设置。</translation>
    </message>
    <message>
        <source>Taken from %1.</source>
        <translation>取自 %1。</translation>
    </message>
    <message>
        <source>Inherited from %1.</source>
        <translation>继承自 %1。</translation>
    </message>
    <message>
        <source>The default, as no region sets it here.</source>
        <translation>此处没有区域设置它，使用默认值。</translation>
    </message>
    <message>
        <source>Worked out from other values.</source>
        <translation>由其他值推算得出。</translation>
    </message>
    <message>
        <source>The mean of a curve, which keeps its shape.</source>
        <translation>曲线的平均值；编辑时曲线保持形状。</translation>
    </message>
</context>
<context>
    <name>almanac::editor::RegionsPanel</name>
    <message>
        <source>What the numbers are the mean of</source>
        <translation>数字取哪段时间的平均值</translation>
    </message>
    <message>
        <source>own</source>
        <translation>自有</translation>
    </message>
    <message>
        <source>taken</source>
        <translation>取用</translation>
    </message>
    <message>
        <source>inherited</source>
        <translation>继承</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Revert the selected cells</source>
        <translation>还原所选单元格</translation>
    </message>
    <message>
        <source>Copy the table&apos;s cells</source>
        <translation>复制表格的单元格</translation>
    </message>
    <message>
        <source>Paste regions&apos; numbers from a spreadsheet</source>
        <translation>从电子表格粘贴区域的数字</translation>
    </message>
    <message>
        <source>Chances</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Whole year</source>
        <translation>全年</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改%1</translation>
    </message>
    <message>
        <source>Revert cells</source>
        <translation>还原单元格</translation>
    </message>
    <message>
        <source>Cells pasted: %1.</source>
        <translation>已粘贴单元格：%1。</translation>
    </message>
    <message>
        <source>%1 Left out: %2.</source>
        <translation>%1已略过：%2。</translation>
    </message>
    <message>
        <source>Paste cells</source>
        <translation>粘贴单元格</translation>
    </message>
</context>
<context>
    <name>almanac::editor::ReportPage</name>
    <message>
        <source>years</source>
        <translation>年</translation>
    </message>
    <message>
        <source>How long to simulate.</source>
        <translation>模拟的时长。</translation>
    </message>
    <message>
        <source>min</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>The real length of a session of play.</source>
        <translation>一次游玩的现实时长。</translation>
    </message>
    <message>
        <source>Save as HTML…</source>
        <translation>另存为 HTML…</translation>
    </message>
    <message>
        <source>Every region and target, as one page to send.</source>
        <translation>所有区域和目标，合为一个可发送的页面。</translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation>正在模拟…</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>保存报告</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>网页</translation>
    </message>
    <message>
        <source>Simulating every region…</source>
        <translation>正在模拟所有区域…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
</context>
<context>
    <name>almanac::editor::ReviewPage</name>
    <message>
        <source>Nothing is simulated until the project&apos;s errors are put right.</source>
        <translation>项目的错误改正之前不进行模拟。</translation>
    </message>
    <message>
        <source>Reading the terrain…</source>
        <translation>正在读取地形…</translation>
    </message>
</context>
<context>
    <name>almanac::editor::ReviewPanel</name>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Show the climate report</source>
        <translation>显示气候报告</translation>
    </message>
    <message>
        <source>Add or edit targets</source>
        <translation>添加或编辑目标</translation>
    </message>
    <message>
        <source>Find a moment or a seed</source>
        <translation>查找时刻或种子</translation>
    </message>
    <message>
        <source>Compare with another version</source>
        <translation>与另一版本比较</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Show reviewers&apos; notes</source>
        <translation>显示评审者的备注</translation>
    </message>
</context>
<context>
    <name>almanac::editor::ScaleForm</name>
    <message>
        <source>Plain numbers</source>
        <translation>直接输入数值</translation>
    </message>
    <message>
        <source>In the project&apos;s own units and axes.</source>
        <translation>使用项目自己的单位和坐标轴。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑色</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白色</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>Copy the landscape actor&apos;s transform from its Details panel. A Z scale of 100 spans 512 m, with middle grey at the location&apos;s Z.</source>
        <translation>请从细节面板抄下地形 Actor 的变换。Z 缩放为 100 时跨度为 512 m，中灰位于位置的 Z 处。</translation>
    </message>
    <message>
        <source>Scale X and Y</source>
        <translation>X 和 Y 缩放</translation>
    </message>
    <message>
        <source>Scale Z</source>
        <translation>Z 缩放</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Copy the size from the terrain&apos;s settings, and the position from its transform. Its length follows from the heightmap&apos;s shape.</source>
        <translation>请从地形设置抄下尺寸，从其变换抄下位置。长度由高度图的形状决定。</translation>
    </message>
    <message>
        <source>Terrain width</source>
        <translation>地形宽度</translation>
    </message>
    <message>
        <source>Terrain height</source>
        <translation>地形高度</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Gaea or World Machine</source>
        <translation>Gaea 或 World Machine</translation>
    </message>
    <message>
        <source>Copy the terrain&apos;s width and its range of heights. If the output was stretched to the full range of greys, give the land&apos;s own lowest and highest points.</source>
        <translation>请抄下地形的宽度和高度范围。如果输出被拉伸到了全部灰度范围，请给出陆地本身的最低点和最高点。</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>最低</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>最高</translation>
    </message>
</context>
<context>
    <name>almanac::editor::SeaTools</name>
    <message>
        <source>This project has no water yet, so this island is made up. Add some on the map.</source>
        <translation>此项目还没有水体，这座岛是虚构的。请在地图上添加水体。</translation>
    </message>
    <message>
        <source>Currents</source>
        <translation>水流</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>单元</translation>
    </message>
    <message>
        <source>The width of the overlay&apos;s hexagons</source>
        <translation>叠加层六边形的宽度</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>牵引</translation>
    </message>
    <message>
        <source>Hold the mouse on the water to pull the currents within this radius</source>
        <translation>在水面上按住鼠标，牵引此半径内的水流</translation>
    </message>
    <message>
        <source>Keep the pull as a whirlpool</source>
        <translation>将牵引保留为漩涡</translation>
    </message>
    <message>
        <source>Test boats</source>
        <translation>测试船</translation>
    </message>
    <message>
        <source>Boats</source>
        <translation>船只</translation>
    </message>
    <message>
        <source>How many test boats are afloat</source>
        <translation>漂浮的测试船数量</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>限速</translation>
    </message>
    <message>
        <source>No boat drifts faster than this</source>
        <translation>船的漂流速度不会超过此值</translation>
    </message>
    <message>
        <source>Launch the boats again, here</source>
        <translation>在此处重新放船</translation>
    </message>
    <message>
        <source>No room for boats ahead of the camera</source>
        <translation>相机前方没有放船的空间</translation>
    </message>
    <message>
        <source>%1 sunk · heeled up to %2°</source>
        <translation>已沉没 %1 艘 · 最大横倾 %2°</translation>
    </message>
    <message>
        <source>Press W to add a whirlpool here to the project. Turn the mouse wheel to change its size.</source>
        <translation>按 W 在项目中的此处添加一个漩涡。滚动鼠标滚轮可调整其大小。</translation>
    </message>
</context>
<context>
    <name>almanac::editor::ShareDialog</name>
    <message>
        <source>Open at the playhead, the probe and this view</source>
        <translation>打开时位于当前播放头、探针和视角</translation>
    </message>
    <message>
        <source>Open the page</source>
        <translation>打开页面</translation>
    </message>
    <message>
        <source>Share for review</source>
        <translation>分享以供评审</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>不比较</translation>
    </message>
    <message>
        <source>The version that was last shared</source>
        <translation>上次分享的版本</translation>
    </message>
    <message>
        <source>The last save</source>
        <translation>上次保存</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>其他文件…</translation>
    </message>
    <message>
        <source>The page then shows before and after, side by side.</source>
        <translation>页面会并排显示修改前和修改后。</translation>
    </message>
    <message>
        <source>Save the page…</source>
        <translation>保存页面…</translation>
    </message>
    <message>
        <source>This writes the world as one web page, which opens from a disk or a mail with no server. Reviewers scrub its weather, and pin notes that you can import.</source>
        <translation>把世界写成一个网页，从磁盘或邮件即可打开，无需服务器。评审者可以拖动查看天气，并留下可供你导入的备注。</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>比较对象</translation>
    </message>
    <message>
        <source>Almanac projects</source>
        <translation>Almanac 项目</translation>
    </message>
    <message>
        <source>The project cannot be shared until its errors are put right.</source>
        <translation>修正项目的错误之后才能分享。</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>网页</translation>
    </message>
    <message>
        <source>Simulating every region…</source>
        <translation>正在模拟所有区域…</translation>
    </message>
    <message>
        <source>The earlier version cannot be compared. %1</source>
        <translation>无法与较早的版本比较。%1</translation>
    </message>
    <message>
        <source>The page was not saved. %1</source>
        <translation>页面未保存。%1</translation>
    </message>
    <message>
        <source>Saved %1 (%2).</source>
        <translation>已保存 %1（%2）。</translation>
    </message>
    <message>
        <source>Share for review…</source>
        <translation>分享以供评审…</translation>
    </message>
</context>
<context>
    <name>almanac::editor::Sheet</name>
    <message>
        <source>Move clips</source>
        <translation>移动片段</translation>
    </message>
    <message>
        <source>Trim clips</source>
        <translation>修剪片段</translation>
    </message>
    <message>
        <source>Fade clips</source>
        <translation>调整片段的淡入淡出</translation>
    </message>
    <message>
        <source>Fades in over %1</source>
        <translation>淡入 %1</translation>
    </message>
    <message>
        <source>Fades out over %1</source>
        <translation>淡出 %1</translation>
    </message>
    <message>
        <source>From %1, for %2</source>
        <translation>从 %1 起，持续 %2</translation>
    </message>
    <message>
        <source>Nature no longer has that spell.</source>
        <translation>自然天气中已没有那次过程。</translation>
    </message>
    <message>
        <source>Pin %1</source>
        <translation>固定 %1</translation>
    </message>
    <message>
        <source>Forbid %1</source>
        <translation>禁止 %1</translation>
    </message>
    <message>
        <source>holds until released</source>
        <translation>保持到释放为止</translation>
    </message>
</context>
<context>
    <name>almanac::editor::ShootStrip</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>处理中…</translation>
    </message>
    <message>
        <source>About %1 left</source>
        <translation>约剩 %1</translation>
    </message>
</context>
<context>
    <name>almanac::editor::SpellMeter</name>
    <message>
        <source>d</source>
        <translation>天</translation>
    </message>
    <message>
        <source>min</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>h</source>
        <translation>小时</translation>
    </message>
    <message>
        <source>None in %1 years</source>
        <translation>%1 年内没有</translation>
    </message>
    <message>
        <source>%1, mean %2</source>
        <translation>%1，平均 %2</translation>
    </message>
    <message>
        <source>Measured over %1 years: %2% of the time, %3 times a year.
Spells: %4
Gaps: %5</source>
        <translation>%1 年的实测：占 %2% 的时间，每年 %3 次。
时长：%4
间隔：%5</translation>
    </message>
    <message>
        <source>s</source>
        <translation>秒</translation>
    </message>
</context>
<context>
    <name>almanac::editor::StartPage</name>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Author a climate, watch it, and export it to any engine.</source>
        <translation>创作气候，实时预览，导出到任何引擎。</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>最近的文件</translation>
    </message>
    <message>
        <source>Start from a template</source>
        <translation>从模板开始</translation>
    </message>
    <message>
        <source>What you save appears here.</source>
        <translation>保存过的文件会显示在这里。</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Start from a real place…</source>
        <translation>从真实地点开始…</translation>
    </message>
</context>
<context>
    <name>almanac::editor::StatusBar</name>
    <message>
        <source>The weather at the probe. Click to see every value, and where each comes from.</source>
        <translation>探针处的天气。点击查看所有数值及其来源。</translation>
    </message>
    <message>
        <source>%1, %2, wind %3</source>
        <translation>%1，%2，风速 %3</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>没有问题</translation>
    </message>
    <message>
        <source>Errors: %1. The preview waits.</source>
        <translation>%1 个错误，预览暂停更新</translation>
    </message>
    <message>
        <source>Warnings: %1</source>
        <translation>%1 个警告</translation>
    </message>
    <message>
        <source>Not reviewed</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>Looking for warnings…</source>
        <translation>正在查找警告…</translation>
    </message>
</context>
<context>
    <name>almanac::editor::StoryBar</name>
    <message>
        <source>Hold the season in the preview, while the days go on</source>
        <translation>在预览中固定季节，日子照常推移</translation>
    </message>
    <message>
        <source>Give all parameters and the season back to the timelines</source>
        <translation>把所有参数和季节交还给时间线</translation>
    </message>
    <message>
        <source>Move it to hold it in the preview. The project does not change.</source>
        <translation>拖动即可在预览中固定它。项目不会改变。</translation>
    </message>
    <message>
        <source>Give it back to the timelines</source>
        <translation>交还给时间线</translation>
    </message>
    <message>
        <source>%1 is no day of the year, such as %2.</source>
        <translation>%1 不是一年中的某一天，例如 %2。</translation>
    </message>
    <message>
        <source>Season</source>
        <translation>季节</translation>
    </message>
    <message>
        <source>The date that the year&apos;s curves and the sun&apos;s path follow.</source>
        <translation>年曲线和太阳轨迹所依据的日期。</translation>
    </message>
</context>
<context>
    <name>almanac::editor::TapeBar</name>
    <message>
        <source>Save the recording…</source>
        <translation>保存录制…</translation>
    </message>
    <message>
        <source>Play the recording</source>
        <translation>播放录制</translation>
    </message>
    <message>
        <source>Stop showing the recording</source>
        <translation>不再显示录制</translation>
    </message>
    <message>
        <source>Open a recording…</source>
        <translation>打开录制…</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>录制</translation>
    </message>
    <message>
        <source>The recording is full, and has stopped.</source>
        <translation>录制已满，已经停止。</translation>
    </message>
    <message>
        <source>Stop recording</source>
        <translation>停止录制</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>录制</translation>
    </message>
    <message>
        <source>%1, not saved</source>
        <translation>%1，未保存</translation>
    </message>
    <message>
        <source>Save the last recording?</source>
        <translation>要保存上一段录制吗？</translation>
    </message>
    <message>
        <source>Save the recording</source>
        <translation>保存录制</translation>
    </message>
    <message>
        <source>Open a recording</source>
        <translation>打开录制</translation>
    </message>
    <message>
        <source>Recordings of play</source>
        <translation>游玩录制</translation>
    </message>
    <message>
        <source>Saving the recording…</source>
        <translation>正在保存录制…</translation>
    </message>
    <message>
        <source>%1 could not be saved.</source>
        <translation>无法保存 %1。</translation>
    </message>
    <message>
        <source>Reading the recording…</source>
        <translation>正在读取录制…</translation>
    </message>
    <message>
        <source>%1 could not be opened.</source>
        <translation>无法打开 %1。</translation>
    </message>
</context>
<context>
    <name>almanac::editor::TargetsPage</name>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>Wanted</source>
        <translation>要求</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Add target</source>
        <translation>添加目标</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Remove target</source>
        <translation>删除目标</translation>
    </message>
    <message>
        <source>Fog on some dawns</source>
        <translation>部分黎明有雾</translation>
    </message>
    <message>
        <source>No long drought</source>
        <translation>没有长期干旱</translation>
    </message>
    <message>
        <source>Rain for a share of the time</source>
        <translation>一定比例的时间下雨</translation>
    </message>
    <message>
        <source>Precipitation in a year</source>
        <translation>年降水量</translation>
    </message>
    <message>
        <source>Never too cold</source>
        <translation>从不过冷</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>未达成</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>达成</translation>
    </message>
    <message>
        <source>A target is a goal to check the climate against, such as fog on a third of all dawns.</source>
        <translation>目标用来检验气候是否符合预期，例如三分之一的黎明有雾。</translation>
    </message>
    <message>
        <source>Rename target</source>
        <translation>重命名目标</translation>
    </message>
    <message>
        <source>Measuring %1…</source>
        <translation>正在测量 %1…</translation>
    </message>
    <message>
        <source>years</source>
        <translation>年</translation>
    </message>
    <message>
        <source>Hold %1</source>
        <translation>固定 %1</translation>
    </message>
    <message>
        <source>It is measured with this parameter held at one number, whatever the timelines say.</source>
        <translation>测量时把此参数固定为一个数，不受时间线影响。</translation>
    </message>
    <message>
        <source>At a position</source>
        <translation>指定位置</translation>
    </message>
    <message>
        <source>Measures on the ground at one point of the map, such as a pass, and not in a region.</source>
        <translation>在地图上某一点（例如山口）的地面测量，而不是在区域中。</translation>
    </message>
    <message>
        <source>Take the probe&apos;s position</source>
        <translation>采用探针的位置</translation>
    </message>
    <message>
        <source>The winter snow line</source>
        <translation>冬季雪线</translation>
    </message>
    <message>
        <source>Snow closes the pass at the probe</source>
        <translation>积雪封闭探针处的山口</translation>
    </message>
</context>
<context>
    <name>almanac::editor::TerrainDialog</name>
    <message>
        <source>The first row is the southern one</source>
        <translation>第一行是最南边的一行</translation>
    </message>
    <message>
        <source>Use as the terrain</source>
        <translation>用作地形</translation>
    </message>
    <message>
        <source>Import a heightmap</source>
        <translation>导入高度图</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Everything keeps its place on the map, so its coordinates change.</source>
        <translation>所有东西在地图上的位置不变，因此坐标会改变。</translation>
    </message>
    <message>
        <source>Give the project these axes: +X east, −Y north, in cm</source>
        <translation>让项目使用这些坐标轴：+X 为东，−Y 为北，单位 cm</translation>
    </message>
    <message>
        <source>Give the project Unity&apos;s axes</source>
        <translation>让项目使用 Unity 的坐标轴</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>%1 × %2 heights, %3 apart. It covers %4 by %5, and the land lies between %6 and %7.</source>
        <translation>%1 × %2 个高度，间距 %3。覆盖 %4 × %5，地面高度介于 %6 和 %7 之间。</translation>
    </message>
    <message>
        <source>This heightmap has only 8 bits, so its slopes rise in steps of %1. Export it with 16 bits if you can.</source>
        <translation>这张高度图只有 8 位，坡面会以 %1 为一级呈阶梯状。如果可以，请以 16 位导出。</translation>
    </message>
    <message>
        <source>a quarter turn anticlockwise</source>
        <translation>逆时针旋转 90°</translation>
    </message>
    <message>
        <source>a quarter turn clockwise</source>
        <translation>顺时针旋转 90°</translation>
    </message>
    <message>
        <source>a half turn</source>
        <translation>旋转 180°</translation>
    </message>
    <message>
        <source>The engine lays a heightmap&apos;s right side toward +X, which is not this project&apos;s east. If this is the file that the engine has, the map will not match the game. Take the axes above, or give the picture %1 first.</source>
        <translation>引擎把高度图的右侧朝向 +X，而那不是本项目的东方。如果这就是引擎所用的文件，地图将与游戏不符。请采用上面的坐标轴，或先把图片%1。</translation>
    </message>
    <message>
        <source>Put the project&apos;s units and axes right first.</source>
        <translation>请先改正项目的单位和坐标轴。</translation>
    </message>
    <message>
        <source>Heightmaps</source>
        <translation>高度图</translation>
    </message>
    <message>
        <source>Import a heightmap…</source>
        <translation>导入高度图…</translation>
    </message>
    <message>
        <source>Fill what lies under height 0 with an ocean</source>
        <translation>用海洋填满高度 0 以下的部分</translation>
    </message>
</context>
<context>
    <name>almanac::editor::TimelinePanel</name>
    <message>
        <source>Frame the selection or the year</source>
        <translation>完整显示所选内容或全年</translation>
    </message>
    <message>
        <source>Show the day</source>
        <translation>显示全天</translation>
    </message>
    <message>
        <source>Show the year</source>
        <translation>显示全年</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Snap; Ctrl does the opposite</source>
        <translation>吸附；按住 Ctrl 则相反</translation>
    </message>
    <message>
        <source>Show the weather&apos;s spells</source>
        <translation>显示天气过程</translation>
    </message>
    <message>
        <source>Add a marker at the playhead</source>
        <translation>在播放头处添加标记</translation>
    </message>
    <message>
        <source>Add an override clip at the playhead</source>
        <translation>在播放头处添加覆盖片段</translation>
    </message>
    <message>
        <source>Choose the graphs</source>
        <translation>选择图表</translation>
    </message>
</context>
<context>
    <name>almanac::editor::TimelineView</name>
    <message>
        <source>Review note</source>
        <translation>评审备注</translation>
    </message>
    <message>
        <source>Edit note</source>
        <translation>编辑备注</translation>
    </message>
    <message>
        <source>What should be looked at here?</source>
        <translation>这里需要关注什么？</translation>
    </message>
</context>
<context>
    <name>almanac::editor::Transport</name>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Play backwards</source>
        <translation>倒放</translation>
    </message>
    <message>
        <source>Play backwards, faster each time</source>
        <translation>倒放，每按一次加速</translation>
    </message>
    <message>
        <source>Pause, and return to the usual pace</source>
        <translation>暂停并恢复常规流速</translation>
    </message>
    <message>
        <source>Play forwards, faster each time</source>
        <translation>正放，每按一次加速</translation>
    </message>
    <message>
        <source>Back an hour</source>
        <translation>后退一小时</translation>
    </message>
    <message>
        <source>Forward an hour</source>
        <translation>前进一小时</translation>
    </message>
    <message>
        <source>Back a day</source>
        <translation>后退一天</translation>
    </message>
    <message>
        <source>Forward a day</source>
        <translation>前进一天</translation>
    </message>
    <message>
        <source>Back a year</source>
        <translation>后退一年</translation>
    </message>
    <message>
        <source>Forward a year</source>
        <translation>前进一年</translation>
    </message>
    <message>
        <source>Loop the selection or the day</source>
        <translation>循环播放所选内容或当天</translation>
    </message>
    <message>
        <source>Loop from the playhead</source>
        <translation>从播放头开始循环</translation>
    </message>
    <message>
        <source>Loop up to the playhead</source>
        <translation>循环到播放头为止</translation>
    </message>
    <message>
        <source>Next sunrise</source>
        <translation>下一次日出</translation>
    </message>
    <message>
        <source>Previous sunrise</source>
        <translation>上一次日出</translation>
    </message>
    <message>
        <source>Next sunset</source>
        <translation>下一次日落</translation>
    </message>
    <message>
        <source>Previous sunset</source>
        <translation>上一次日落</translation>
    </message>
    <message>
        <source>Next storm</source>
        <translation>下一场风暴</translation>
    </message>
    <message>
        <source>Previous storm</source>
        <translation>上一场风暴</translation>
    </message>
    <message>
        <source>Next marker</source>
        <translation>下一个标记</translation>
    </message>
    <message>
        <source>Previous marker</source>
        <translation>上一个标记</translation>
    </message>
    <message>
        <source>Go to the game&apos;s start</source>
        <translation>跳到游戏开始</translation>
    </message>
    <message>
        <source>Jump to…</source>
        <translation>跳转到…</translation>
    </message>
    <message>
        <source>Next spell of</source>
        <translation>下一次</translation>
    </message>
    <message>
        <source>Previous spell of</source>
        <translation>上一次</translation>
    </message>
    <message>
        <source>Date and time</source>
        <translation>日期和时间</translation>
    </message>
    <message>
        <source>%1 is not one date or time of this calendar. Write it like “%2”, or a step like “+3d”.</source>
        <translation>%1 不是本历法中明确的日期或时间。请写成“%2”的形式，或“+3d”这样的步长。</translation>
    </message>
    <message>
        <source>Type a date, a time of day, or a step such as +3d (Ctrl+G)</source>
        <translation>输入日期、时刻或 +3d 这样的步长 (Ctrl+G)</translation>
    </message>
    <message>
        <source>Go to a date…</source>
        <translation>跳到日期…</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Game time for each real second: type 60, 0.5, 2 h/s or -1 d/s</source>
        <translation>每现实秒对应的游戏时间：可输入 60、0.5、2 h/s 或 -1 d/s</translation>
    </message>
    <message>
        <source>Real time</source>
        <translation>实时</translation>
    </message>
    <message>
        <source>The game&apos;s usual pace</source>
        <translation>游戏的常规流速</translation>
    </message>
    <message>
        <source>A day in a minute</source>
        <translation>一分钟一天</translation>
    </message>
    <message>
        <source>A day in ten seconds</source>
        <translation>十秒一天</translation>
    </message>
    <message>
        <source>A day a second</source>
        <translation>一秒一天</translation>
    </message>
    <message>
        <source>A year in a minute</source>
        <translation>一分钟一年</translation>
    </message>
    <message>
        <source>%1 is not a speed. Write game seconds a real second, from 0.001 to a billion, or a rate such as “2 h/s”.</source>
        <translation>%1 不是速度。请输入每现实秒的游戏秒数（0.001 至十亿），或“2 h/s”这样的速率。</translation>
    </message>
    <message>
        <source>%1 d/s</source>
        <translation>%1 d/s</translation>
    </message>
    <message>
        <source>%1 h/s</source>
        <translation>%1 h/s</translation>
    </message>
    <message>
        <source>Back %1 (%2)</source>
        <translation>后退 %1 (%2)</translation>
    </message>
    <message>
        <source>Forward %1 (%2)</source>
        <translation>前进 %1 (%2)</translation>
    </message>
</context>
<context>
    <name>almanac::editor::ViewportArea</name>
    <message>
        <source>The 3D view cannot start. Everything else works.</source>
        <translation>3D 视图无法启动，其他功能均可正常使用。</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>移动 %1</translation>
    </message>
    <message>
        <source>The level cannot be shown. %1</source>
        <translation>无法显示关卡。%1</translation>
    </message>
    <message>
        <source>Choose another</source>
        <translation>另选一个</translation>
    </message>
    <message>
        <source>Camera bookmarks</source>
        <translation>相机书签</translation>
    </message>
    <message>
        <source>Bookmark this view</source>
        <translation>将此视角存为书签</translation>
    </message>
    <message>
        <source>Put the probe at the camera</source>
        <translation>将探针放到相机处</translation>
    </message>
    <message>
        <source>Show your own level…</source>
        <translation>显示自己的关卡…</translation>
    </message>
    <message>
        <source>Region outlines</source>
        <translation>区域轮廓</translation>
    </message>
    <message>
        <source>Sun path</source>
        <translation>太阳轨迹</translation>
    </message>
    <message>
        <source>Lightning flashes</source>
        <translation>闪电闪光</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>Default view</source>
        <translation>默认视角</translation>
    </message>
    <message>
        <source>Edit bookmarks</source>
        <translation>编辑书签</translation>
    </message>
    <message>
        <source>Show your own level</source>
        <translation>显示自己的关卡</translation>
    </message>
    <message>
        <source>glTF levels</source>
        <translation>glTF 关卡</translation>
    </message>
    <message>
        <source>Frame the selected region, or the level</source>
        <translation>完整显示选中的区域或关卡</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Globe</source>
        <translation>星球</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>海洋</translation>
    </message>
    <message>
        <source>Pins and sun path</source>
        <translation>图钉和太阳轨迹</translation>
    </message>
    <message>
        <source>Graticule</source>
        <translation>经纬网</translation>
    </message>
    <message>
        <source>Tropics and polar circles</source>
        <translation>回归线和极圈</translation>
    </message>
    <message>
        <source>Subsolar point</source>
        <translation>太阳直射点</translation>
    </message>
    <message>
        <source>Edit the globe&apos;s look</source>
        <translation>编辑星球的外观</translation>
    </message>
</context>
<context>
    <name>almanac::editor::Workspace</name>
    <message>
        <source>Rename %1</source>
        <translation>重命名 %1</translation>
    </message>
</context>
<context>
    <name>almanac::editor::maps::MapView</name>
    <message>
        <source>The probe: values are read here</source>
        <translation>探针：在此读取数值</translation>
    </message>
    <message>
        <source>Put the probe here</source>
        <translation>将探针放在这里</translation>
    </message>
    <message>
        <source>Ground %1</source>
        <translation>地面 %1</translation>
    </message>
</context>
<context>
    <name>almanac::render::Globe</name>
    <message>
        <source>Preparing the planet…</source>
        <translation>正在准备行星…</translation>
    </message>
    <message>
        <source>%1  ·  Drag to move</source>
        <translation>%1  ·  拖动以移动</translation>
    </message>
    <message>
        <source>Click to move %1 here  ·  Drag to turn</source>
        <translation>单击将%1移到此处  ·  拖动以旋转</translation>
    </message>
</context>
<context>
    <name>almanac::render::Screen</name>
    <message>
        <source>%L1 m</source>
        <translation>%L1 m</translation>
    </message>
    <message>
        <source>%1  ·  Esc cancels</source>
        <translation>%1  ·  按 Esc 取消</translation>
    </message>
    <message>
        <source>Flying speed %L1 m/s</source>
        <translation>飞行速度 %L1 m/s</translation>
    </message>
    <message>
        <source>No audio device: playing without sound</source>
        <translation>没有音频设备：无声播放</translation>
    </message>
    <message>
        <source>Loading the level…</source>
        <translation>正在加载关卡…</translation>
    </message>
</context>
</TS>
