<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Model</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>The project's title.</source>
        <translation>项目的标题。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Another seed gives other weather from the same climate.</source>
        <translation>换一个种子，同样的气候会产生不同的天气。</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>时区</translation>
    </message>
    <message>
        <source>The IANA name that the offset and daylight saving were taken from. Only a note.</source>
        <translation>偏移和夏令时所依据的 IANA 名称，仅作备注。</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>海拔</translation>
    </message>
    <message>
        <source>How far height 0 lies above the sea.</source>
        <translation>高度 0 处高出海平面的距离。</translation>
    </message>
    <message>
        <source>North offset</source>
        <translation>北向偏角</translation>
    </message>
    <message>
        <source>How far true north lies clockwise from the map's.</source>
        <translation>真北相对地图北向的顺时针角度。</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>纬度</translation>
    </message>
    <message>
        <source>North of the equator; south is negative.</source>
        <translation>北纬为正，南纬为负。</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>经度</translation>
    </message>
    <message>
        <source>East of the prime meridian; west is negative.</source>
        <translation>东经为正，西经为负。</translation>
    </message>
    <message>
        <source>UTC offset</source>
        <translation>UTC 偏移</translation>
    </message>
    <message>
        <source>How far standard time runs ahead of the prime meridian's.</source>
        <translation>标准时间比本初子午线的时间快多少。</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>调整量</translation>
    </message>
    <message>
        <source>How far the clocks go forward.</source>
        <translation>时钟拨快多少。</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>月份</translation>
    </message>
    <message>
        <source>The month of the change, from 1.</source>
        <translation>调整所在的月份，从 1 起。</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>日</translation>
    </message>
    <message>
        <source>The day of the month, if the week is 0.</source>
        <translation>周次为 0 时，表示当月的第几日。</translation>
    </message>
    <message>
        <source>Week</source>
        <translation>周次</translation>
    </message>
    <message>
        <source>Which of the month's Sundays, or other weekdays, it is: 1 to 4, or -1 for the last. Give 0 to use a fixed date.</source>
        <translation>该月的第几个星期日（或其他星期几）：1 至 4，最后一个则为 -1。填 0 则使用固定日期。</translation>
    </message>
    <message>
        <source>Weekday</source>
        <translation>星期</translation>
    </message>
    <message>
        <source>The day of the week, unless the week is 0.</source>
        <translation>星期几；周次为 0 时不用。</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>时刻</translation>
    </message>
    <message>
        <source>What the wall clock reads just before the change.</source>
        <translation>调整前一刻时钟的读数。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>When the game begins. If you leave it empty, that is noon on the first day of the northern summer.</source>
        <translation>游戏开始的时刻。若留空，则为北半球夏季第一天的正午。</translation>
    </message>
    <message>
        <source>Usual pace</source>
        <translation>常规流速</translation>
    </message>
    <message>
        <source>Game seconds a real second: at 60 an Earth day takes 24 minutes. Clouds and lightning feel as authored at this pace.</source>
        <translation>每个现实秒对应的游戏秒数：60 表示地球的一天为 24 分钟。在此流速下，云和闪电的观感与设定一致。</translation>
    </message>
    <message>
        <source>Starting rate</source>
        <translation>初始速率</translation>
    </message>
    <message>
        <source>What the clock starts at, if not the usual pace. 0 pauses, and a negative rate runs backwards.</source>
        <translation>时钟的初始速率（若不同于常规流速）。0 为暂停，负数为倒放。</translation>
    </message>
    <message>
        <source>Daylight lasts</source>
        <translation>白天时长</translation>
    </message>
    <message>
        <source>Real time from sunrise to sunset. With the night, it sets the usual pace.</source>
        <translation>从日出到日落的现实时间。它与夜晚时长共同决定常规流速。</translation>
    </message>
    <message>
        <source>Night lasts</source>
        <translation>夜晚时长</translation>
    </message>
    <message>
        <source>Real time from sunset to sunrise.</source>
        <translation>从日落到日出的现实时间。</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>The engine's unit of length: 0.01 for centimetres.</source>
        <translation>引擎的长度单位：厘米为 0.01。</translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation>向上轴</translation>
    </message>
    <message>
        <source>The engine's axis that points up.</source>
        <translation>引擎中指向上方的轴。</translation>
    </message>
    <message>
        <source>North axis</source>
        <translation>北向轴</translation>
    </message>
    <message>
        <source>The engine's axis that points to the map's north.</source>
        <translation>引擎中指向地图北方的轴。</translation>
    </message>
    <message>
        <source>East axis</source>
        <translation>东向轴</translation>
    </message>
    <message>
        <source>The engine's axis that points to the map's east.</source>
        <translation>引擎中指向地图东方的轴。</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>原点</translation>
    </message>
    <message>
        <source>The engine position of the site, where the height is 0.</source>
        <translation>站点在引擎中的位置，该处高度为 0。</translation>
    </message>
    <message>
        <source>The length of a day, in hours of 3,600 game seconds.</source>
        <translation>一天的长度，以小时（3600 游戏秒）计。</translation>
    </message>
    <message>
        <source>Axial tilt</source>
        <translation>轴倾角</translation>
    </message>
    <message>
        <source>More tilt gives stronger seasons; 0 gives none.</source>
        <translation>倾角越大，季节越分明；0 表示没有季节。</translation>
    </message>
    <message>
        <source>Eccentricity</source>
        <translation>偏心率</translation>
    </message>
    <message>
        <source>How far the orbit is from a circle.</source>
        <translation>轨道偏离正圆的程度。</translation>
    </message>
    <message>
        <source>Spring equinox</source>
        <translation>春分</translation>
    </message>
    <message>
        <source>When northern spring begins, in days after the year's start.</source>
        <translation>北半球春季开始的时间，以年初之后的天数计。</translation>
    </message>
    <message>
        <source>Nearest the sun</source>
        <translation>近日点</translation>
    </message>
    <message>
        <source>When the sun is nearest, in days after the year's start.</source>
        <translation>离太阳最近的时间，以年初之后的天数计。</translation>
    </message>
    <message>
        <source>The month's name.</source>
        <translation>月份的名称。</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>天数</translation>
    </message>
    <message>
        <source>How many days it has.</source>
        <translation>该月有多少天。</translation>
    </message>
    <message>
        <source>The season's name.</source>
        <translation>季节的名称。</translation>
    </message>
    <message>
        <source>Begins</source>
        <translation>开始于</translation>
    </message>
    <message>
        <source>In days after the year's start, so 0 is the first day.</source>
        <translation>以年初之后的天数计，0 为第一天。</translation>
    </message>
    <message>
        <source>The moon's name.</source>
        <translation>卫星的名称。</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>From new moon to new moon.</source>
        <translation>从一次新月到下一次新月。</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>相位</translation>
    </message>
    <message>
        <source>Its phase as year 1 begins: 0 is new and 0.5 full.</source>
        <translation>第 1 年开始时的相位：0 为新月，0.5 为满月。</translation>
    </message>
    <message>
        <source>Inclination</source>
        <translation>轨道倾角</translation>
    </message>
    <message>
        <source>The tilt of its orbit against the sun's path.</source>
        <translation>其轨道相对黄道的倾角。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Its apparent diameter; that of Earth's moon is 0.5.</source>
        <translation>视直径；月球为 0.5。</translation>
    </message>
    <message>
        <source>Fronts come from</source>
        <translation>锋面来向</translation>
    </message>
    <message>
        <source>A compass bearing: 270 is the west.</source>
        <translation>罗盘方位：270 为正西。</translation>
    </message>
    <message>
        <source>Fronts cross in</source>
        <translation>锋面过境用时</translation>
    </message>
    <message>
        <source>How long weather takes to cross the front width. At 0 it arrives everywhere at once.</source>
        <translation>天气穿过锋面宽度所需的时间。为 0 时各处同时到达。</translation>
    </message>
    <message>
        <source>Front width</source>
        <translation>锋面宽度</translation>
    </message>
    <message>
        <source>The distance that a front crosses in that time, centred on the site.</source>
        <translation>锋面在该时间内穿过的距离，以站点为中心。</translation>
    </message>
    <message>
        <source>Air masses stay</source>
        <translation>气团停留</translation>
    </message>
    <message>
        <source>How long a warm or cold, moist or dry air mass stays.</source>
        <translation>冷暖、干湿气团停留的时间。</translation>
    </message>
    <message>
        <source>Stretches last</source>
        <translation>干湿期时长</translation>
    </message>
    <message>
        <source>The mean length of a wet or dry stretch.</source>
        <translation>多雨期或少雨期的平均长度。</translation>
    </message>
    <message>
        <source>Lightning radius</source>
        <translation>雷击半径</translation>
    </message>
    <message>
        <source>How far from a listener lightning strikes.</source>
        <translation>雷击距听者的最远距离。</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>标识符</translation>
    </message>
    <message>
        <source>The name that curves, effects and the game use.</source>
        <translation>曲线、效果和游戏使用的名称。</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>An angle wraps at 360 and blends the shorter way.</source>
        <translation>角度在 360 处回绕，并沿较短的方向混合。</translation>
    </message>
    <message>
        <source>Shown beside the value.</source>
        <translation>显示在数值旁边。</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>A number's lowest value.</source>
        <translation>数字的下限。</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>A number's highest value.</source>
        <translation>数字的上限。</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>The value where no region sets it.</source>
        <translation>没有区域设置时的取值。</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>What it is for.</source>
        <translation>它的用途。</translation>
    </message>
    <message>
        <source>The name that the game reads it by.</source>
        <translation>游戏读取它时使用的名称。</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>A value, one part of a colour (fog_color.r), or an earlier response.</source>
        <translation>一个数值、颜色的一个分量（fog_color.r），或靠前的一个响应。</translation>
    </message>
    <message>
        <source>The name that chances, clips and the game use.</source>
        <translation>概率、片段和游戏使用的名称。</translation>
    </message>
    <message>
        <source>Random stream</source>
        <translation>随机序列</translation>
    </message>
    <message>
        <source>The id from before a rename, kept so that the weather comes at the same times. Leave it empty to use the id.</source>
        <translation>改名前的标识符，保留它可使该天气在相同的时间出现。留空则使用标识符。</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Only one weather of a layer is on at a time, and the one listed first wins. Leave it empty to let this weather overlap any other.</source>
        <translation>同一层中一次只出现一种天气，排在前面的优先。留空则此天气可与任何其他天气重叠。</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>持续时间</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>过渡</translation>
    </message>
    <message>
        <source>How long it takes to come and to go.</source>
        <translation>出现和消退所需的时间。</translation>
    </message>
    <message>
        <source>Only during</source>
        <translation>仅伴随</translation>
    </message>
    <message>
        <source>It happens only while one of these is on, as thunder does during rain. They must be in other layers. Its chance is a share of their time.</source>
        <translation>仅在这些天气之一出现时才会发生，例如雨中的雷。它们必须位于其他层。其概率是占它们持续时间的比例。</translation>
    </message>
    <message>
        <source>Needs at least</source>
        <translation>最低温度</translation>
    </message>
    <message>
        <source>It happens only when the temperature curves give at least this, before height, air masses and weather.</source>
        <translation>仅当温度曲线的值不低于此值时才会发生（不计高度、气团和天气的影响）。</translation>
    </message>
    <message>
        <source>Needs at most</source>
        <translation>最高温度</translation>
    </message>
    <message>
        <source>It happens only when the temperature curves give at most this, before height, air masses and weather.</source>
        <translation>仅当温度曲线的值不高于此值时才会发生（不计高度、气团和天气的影响）。</translation>
    </message>
    <message>
        <source>Gusts</source>
        <translation>阵风</translation>
    </message>
    <message>
        <source>The wind speed swings by up to this share of itself.</source>
        <translation>风速最多按此比例波动。</translation>
    </message>
    <message>
        <source>Lead</source>
        <translation>提前</translation>
    </message>
    <message>
        <source>It builds over this long before a spell.</source>
        <translation>在天气过程开始前，用这么长时间逐渐增强。</translation>
    </message>
    <message>
        <source>Lag</source>
        <translation>滞后</translation>
    </message>
    <message>
        <source>It lingers this long after a spell.</source>
        <translation>在天气过程结束后，再持续这么长时间。</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>起伏</translation>
    </message>
    <message>
        <source>Within a spell the amount wanders by up to this share of itself.</source>
        <translation>在一次天气过程中，作用量最多按此比例起伏。</translation>
    </message>
    <message>
        <source>Varies over</source>
        <translation>起伏周期</translation>
    </message>
    <message>
        <source>How long one swing of the variation takes.</source>
        <translation>一次起伏所需的时间。</translation>
    </message>
    <message>
        <source>The name that timelines and the game use.</source>
        <translation>时间线和游戏使用的名称。</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>Higher regions lie over lower ones, and ties go by id.</source>
        <translation>优先级高的区域覆盖低的，相同时按标识符排序。</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>A disabled region does nothing until the game enables it.</source>
        <translation>禁用的区域在被游戏启用之前不起作用。</translation>
    </message>
    <message>
        <source>Blend distance</source>
        <translation>混合距离</translation>
    </message>
    <message>
        <source>It fades out over this distance outside its shape.</source>
        <translation>在形状之外的这段距离内逐渐淡出。</translation>
    </message>
    <message>
        <source>Weather stream</source>
        <translation>天气序列</translation>
    </message>
    <message>
        <source>Type any name to give this region its weather at other times than the rest, as on another continent. Regions with the same name share their timing.</source>
        <translation>输入任意名称，可让此区域的天气在与其他地方不同的时间出现，如同在另一块大陆。名称相同的区域时间一致。</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>The middle of the sphere.</source>
        <translation>球体的中心。</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>The region counts fully within this distance.</source>
        <translation>区域在此距离内完全生效。</translation>
    </message>
    <message>
        <source>The middle of the box.</source>
        <translation>长方体的中心。</translation>
    </message>
    <message>
        <source>Whole edge lengths, before it is turned.</source>
        <translation>旋转前各边的全长。</translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation>偏航</translation>
    </message>
    <message>
        <source>Turns it clockwise, seen from above.</source>
        <translation>俯视时顺时针旋转。</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>俯仰</translation>
    </message>
    <message>
        <source>Lifts its north side.</source>
        <translation>抬高其北侧。</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>翻滚</translation>
    </message>
    <message>
        <source>Lowers its east side.</source>
        <translation>降低其东侧。</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>底部</translation>
    </message>
    <message>
        <source>Its floor, on the up axis. Unset, it has none.</source>
        <translation>向上轴上的下界。未设置则没有下界。</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>顶部</translation>
    </message>
    <message>
        <source>Its ceiling, on the up axis. Unset, it has none.</source>
        <translation>向上轴上的上界。未设置则没有上界。</translation>
    </message>
    <message>
        <source>The name that the game starts it by.</source>
        <translation>游戏启动它时使用的名称。</translation>
    </message>
    <message>
        <source>Its place on the calendar. Unset, the game starts it.</source>
        <translation>它在日历上的位置。未设置时由游戏启动。</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>时钟</translation>
    </message>
    <message>
        <source>Whether its clips' times are game seconds or real seconds.</source>
        <translation>片段的时间按游戏秒还是现实秒计。</translation>
    </message>
    <message>
        <source>Repeats every</source>
        <translation>重复间隔</translation>
    </message>
    <message>
        <source>On the calendar, it starts again after this long; 0 is never.</source>
        <translation>在日历上每隔这么久重新开始；0 为不重复。</translation>
    </message>
    <message>
        <source>Yearly</source>
        <translation>每年重复</translation>
    </message>
    <message>
        <source>On the calendar, it starts on the same date every year.</source>
        <translation>在日历上每年同一日期开始。</translation>
    </message>
    <message>
        <source>Loops after</source>
        <translation>循环周期</translation>
    </message>
    <message>
        <source>Started by the game, it loops until it is released; 0 plays it once.</source>
        <translation>由游戏启动后循环播放，直到被释放；0 为只播放一次。</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Where it acts. Unset, it acts everywhere.</source>
        <translation>作用的范围。未设置时作用于全域。</translation>
    </message>
    <message>
        <source>Higher timelines apply over lower ones, and so do the weathers that they force.</source>
        <translation>优先级高的时间线作用在低的之上，它们强制的天气也是如此。</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>静音</translation>
    </message>
    <message>
        <source>A muted timeline plays nothing, in the game too.</source>
        <translation>静音的时间线不会播放，在游戏中也一样。</translation>
    </message>
    <message>
        <source>A label for the timeline panel.</source>
        <translation>显示在时间线面板上的标签。</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>开始于</translation>
    </message>
    <message>
        <source>From the timeline's start.</source>
        <translation>从时间线的起点算起。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>How long it plays, fades included.</source>
        <translation>播放的时长，包含淡入淡出。</translation>
    </message>
    <message>
        <source>Fade in</source>
        <translation>淡入</translation>
    </message>
    <message>
        <source>How long it takes to reach full strength.</source>
        <translation>达到满强度所需的时间。</translation>
    </message>
    <message>
        <source>Fade out</source>
        <translation>淡出</translation>
    </message>
    <message>
        <source>How long it takes to give way again.</source>
        <translation>消退所需的时间。</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>保持</translation>
    </message>
    <message>
        <source>It stays on until the game releases the timeline.</source>
        <translation>一直生效，直到游戏释放时间线。</translation>
    </message>
    <message>
        <source>A muted clip plays nothing, in the game too.</source>
        <translation>静音的片段不会播放，在游戏中也一样。</translation>
    </message>
    <message>
        <source>Ignore limits</source>
        <translation>忽略限制</translation>
    </message>
    <message>
        <source>It acts in spite of regions' limits, so it can rain in a cave.</source>
        <translation>不受区域限制的约束，洞穴里也能下雨。</translation>
    </message>
    <message>
        <source>Force weather</source>
        <translation>强制天气</translation>
    </message>
    <message>
        <source>This weather is on, and the rest of its layer off.</source>
        <translation>开启此天气，并关闭同层的其他天气。</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>The forced weather's strength.</source>
        <translation>被强制的天气的强度。</translation>
    </message>
    <message>
        <source>Forbid</source>
        <translation>禁止</translation>
    </message>
    <message>
        <source>These weathers are off.</source>
        <translation>这些天气不会出现。</translation>
    </message>
    <message>
        <source>Forbid all</source>
        <translation>全部禁止</translation>
    </message>
    <message>
        <source>No natural weather at all.</source>
        <translation>不出现任何自然天气。</translation>
    </message>
    <message>
        <source>How far the storm reaches from its centre.</source>
        <translation>风暴从中心向外影响的距离。</translation>
    </message>
    <message>
        <source>Eye radius</source>
        <translation>风眼半径</translation>
    </message>
    <message>
        <source>The calm at its centre; 0 is none.</source>
        <translation>中心的平静区；0 为没有。</translation>
    </message>
    <message>
        <source>Circling wind</source>
        <translation>环流风速</translation>
    </message>
    <message>
        <source>The wind around the centre, at its strongest.</source>
        <translation>环绕中心的最大风速。</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>A glTF file to show in place of the built-in landscape, relative to the project's folder.</source>
        <translation>用来代替内置场景的 glTF 文件，路径相对于项目文件夹。</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>地表</translation>
    </message>
    <message>
        <source>Day map</source>
        <translation>白昼贴图</translation>
    </message>
    <message>
        <source>Night map</source>
        <translation>夜晚贴图</translation>
    </message>
    <message>
        <source>Water map</source>
        <translation>水域贴图</translation>
    </message>
    <message>
        <source>Cloud map</source>
        <translation>云层贴图</translation>
    </message>
    <message>
        <source>Surface seed</source>
        <translation>地表种子</translation>
    </message>
    <message>
        <source>Ocean share</source>
        <translation>海洋占比</translation>
    </message>
    <message>
        <source>Sea colour</source>
        <translation>海洋颜色</translation>
    </message>
    <message>
        <source>Plant colour</source>
        <translation>植被颜色</translation>
    </message>
    <message>
        <source>Desert colour</source>
        <translation>沙漠颜色</translation>
    </message>
    <message>
        <source>Air colour</source>
        <translation>大气颜色</translation>
    </message>
    <message>
        <source>Ice latitude</source>
        <translation>冰盖纬度</translation>
    </message>
    <message>
        <source>City lights</source>
        <translation>城市灯光</translation>
    </message>
    <message>
        <source>Low cloud speed</source>
        <translation>低云速度</translation>
    </message>
    <message>
        <source>High cloud speed</source>
        <translation>高云速度</translation>
    </message>
    <message>
        <source>Automatic is Earth's, or a generated one on an invented planet.</source>
        <translation>“自动”使用地球的地表；虚构行星则使用生成的地表。</translation>
    </message>
    <message>
        <source>A picture of the whole surface, from 180° W to 180° E: PNG, JPEG or KTX.</source>
        <translation>整个地表的图片，从西经 180° 到东经 180°：PNG、JPEG 或 KTX。</translation>
    </message>
    <message>
        <source>The lights that are seen on the night side.</source>
        <translation>夜半球上可见的灯光。</translation>
    </message>
    <message>
        <source>White where the sun glints. Without one, the day map's blue is water.</source>
        <translation>有阳光反射之处为白色。若未指定，白昼贴图中的蓝色即为水域。</translation>
    </message>
    <message>
        <source>White where the low clouds lie, in place of generated ones.</source>
        <translation>低云所在之处为白色，用来代替生成的云。</translation>
    </message>
    <message>
        <source>Each number gives other generated continents and clouds.</source>
        <translation>每个数字生成不同的大陆和云。</translation>
    </message>
    <message>
        <source>The share of a generated surface that is water.</source>
        <translation>生成的地表中水域所占的比例。</translation>
    </message>
    <message>
        <source>The colour of a generated surface's deep water.</source>
        <translation>生成的地表上深水的颜色。</translation>
    </message>
    <message>
        <source>The colour of a generated surface's wet lands.</source>
        <translation>生成的地表上湿润陆地的颜色。</translation>
    </message>
    <message>
        <source>The colour of a generated surface's dry lands.</source>
        <translation>生成的地表上干旱陆地的颜色。</translation>
    </message>
    <message>
        <source>The colour of the air by day. Twilight takes the opposite colour.</source>
        <translation>白天空气的颜色。晨昏时呈现相反的颜色。</translation>
    </message>
    <message>
        <source>Where the polar caps end in the mean of the year; 90 is no caps.</source>
        <translation>极地冰盖边缘的全年平均纬度；90 表示没有冰盖。</translation>
    </message>
    <message>
        <source>The brightness of the night side's lights.</source>
        <translation>夜半球灯光的亮度。</translation>
    </message>
    <message>
        <source>About how much of the planet the clouds hide.</source>
        <translation>云层大约遮住行星的多少。</translation>
    </message>
    <message>
        <source>Longitude that the low clouds drift eastward in a day.</source>
        <translation>低云每天向东飘过的经度。</translation>
    </message>
    <message>
        <source>Longitude that the high clouds drift eastward in a day.</source>
        <translation>高云每天向东飘过的经度。</translation>
    </message>
    <message>
        <source>Shelter map size</source>
        <translation>遮蔽图尺寸</translation>
    </message>
    <message>
        <source>How sharp the dry edge under a roof is, in texels along a side of the shelter map.</source>
        <translation>屋檐下干燥边缘的清晰程度，以遮蔽图每边的纹素数表示。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>地球</translation>
    </message>
    <message>
        <source>Generated</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>No shelter</source>
        <translation>不挡雨</translation>
    </message>
    <message>
        <source>The level's nodes that keep no rain off.</source>
        <translation>关卡中不遮挡雨水的节点。</translation>
    </message>
    <message>
        <source>Movable</source>
        <translation>可移动</translation>
    </message>
    <message>
        <source>The level's nodes that get wet but take no puddles or flow.</source>
        <translation>关卡中会被淋湿、但没有积水和水流的节点。</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Like</source>
        <translation>沿用</translation>
    </message>
    <message>
        <source>It takes this region's climate, chances, air masses, stretches, settings and limits. Its own replace those one by one.</source>
        <translation>它沿用该区域的气候、概率、气团、干湿期、设置和限制。它自己的条目逐项取代这些。</translation>
    </message>
    <message>
        <source>A painted map, north up; relative to the project's folder.</source>
        <translation>一张绘制的地图，上方为北；相对于项目文件夹。</translation>
    </message>
    <message>
        <source>The region lies where the picture has this colour.</source>
        <translation>该区域位于图片中具有此颜色的地方。</translation>
    </message>
    <message>
        <source>Heightmap</source>
        <translation>高度图</translation>
    </message>
    <message>
        <source>A PNG, .r16 or .raw file, north up; relative to the project's folder.</source>
        <translation>PNG、.r16 或 .raw 文件，上方为北；相对于项目文件夹。</translation>
    </message>
    <message>
        <source>Heights</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>What black and white stand for, on the up axis.</source>
        <translation>黑色和白色在向上轴上代表的高度。</translation>
    </message>
    <message>
        <source>South first</source>
        <translation>南侧在前</translation>
    </message>
    <message>
        <source>Its first row is the southern one, as Unity writes it.</source>
        <translation>第一行是最南的一行，Unity 即如此写出。</translation>
    </message>
    <message>
        <source>Mac byte order</source>
        <translation>Mac 字节序</translation>
    </message>
    <message>
        <source>A raw file has the high byte of each height first.</source>
        <translation>原始文件中每个高度的高位字节在前。</translation>
    </message>
    <message>
        <source>The heights in each row of a raw file. With 0 it is square.</source>
        <translation>原始文件每行的高度个数。为 0 时是正方形。</translation>
    </message>
    <message>
        <source>Shown under the map, north up; relative to the project's folder.</source>
        <translation>显示在地图底层，上方为北；路径相对于项目文件夹。</translation>
    </message>
    <message>
        <source>Where the picture's middle lies.</source>
        <translation>图片中心所在的位置。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>The distance from its west edge to its east edge.</source>
        <translation>从西边缘到东边缘的距离。</translation>
    </message>
    <message>
        <source>The name of the view.</source>
        <translation>视角的名称。</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Where the camera stands.</source>
        <translation>相机所在的位置。</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>朝向</translation>
    </message>
    <message>
        <source>Clockwise from the map's north.</source>
        <translation>从地图北向顺时针计。</translation>
    </message>
    <message>
        <source>Above level.</source>
        <translation>相对水平面的仰角。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Its place on the calendar.</source>
        <translation>它在日历上的位置。</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>What to look at.</source>
        <translation>需要关注的内容。</translation>
    </message>
    <message>
        <source>The review page's name for the note, by which an import knows it again.</source>
        <translation>评审页面给这条备注的名称，再次导入时据此识别。</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Who left the note.</source>
        <translation>留下备注的人。</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>编辑时间</translation>
    </message>
    <message>
        <source>When its author last changed it. An import takes only a later one.</source>
        <translation>作者最后一次修改的时间。导入时只接受更晚的版本。</translation>
    </message>
    <message>
        <source>Resolved</source>
        <translation>已解决</translation>
    </message>
    <message>
        <source>It has been dealt with.</source>
        <translation>已经处理完毕。</translation>
    </message>
    <message>
        <source>Where the reviewer read the values.</source>
        <translation>评审者读取数值的位置。</translation>
    </message>
    <message>
        <source>Keep it between %1 and %2.</source>
        <translation>请保持在 %1 到 %2 之间。</translation>
    </message>
    <message>
        <source>Write a whole number in quotes, such as "7".</source>
        <translation>请写一个带引号的整数，例如 "7"。</translation>
    </message>
    <message>
        <source>There are more parameters here than a project can have.</source>
        <translation>这里的参数多于一个项目所能拥有的数量。</translation>
    </message>
    <message>
        <source>Save the notes from the review page again.</source>
        <translation>请从评审页面重新保存备注。</translation>
    </message>
    <message>
        <source>%1 is not a note's id.</source>
        <translation>%1 不是备注的 ID。</translation>
    </message>
    <message>
        <source>Write 16 digits from 0 to 9 and a to f.</source>
        <translation>请写 16 位由 0 到 9 和 a 到 f 组成的字符。</translation>
    </message>
    <message>
        <source>There are %1 notes, and a file may hold %2.</source>
        <translation>共有 %1 条备注，而一个文件最多容纳 %2 条。</translation>
    </message>
    <message>
        <source>Divide them among several files.</source>
        <translation>请分到多个文件中。</translation>
    </message>
    <message>
        <source>This is not a file of notes from a review page.</source>
        <translation>这不是评审页面保存的备注文件。</translation>
    </message>
    <message>
        <source>Ask the reviewer to save their notes from the page, and to send that file.</source>
        <translation>请让评审者在页面中保存备注，并发送那个文件。</translation>
    </message>
    <message>
        <source>These notes come from the page of a newer Almanac.</source>
        <translation>这些备注来自更新版本的 Almanac 写出的页面。</translation>
    </message>
    <message>
        <source>The reviewer held %1, which is no parameter of this project.</source>
        <translation>评审者固定了 %1，但它不是本项目的参数。</translation>
    </message>
    <message>
        <source>The note may show other weather than they saw.</source>
        <translation>这条备注显示的天气可能与对方看到的不同。</translation>
    </message>
    <message>
        <source>New notes: %1. Updated: %2. Here already: %3.</source>
        <translation>新备注：%1。已更新：%2。原已存在：%3。</translation>
    </message>
    <message>
        <source>The notes were left on %1, and this project is %2.</source>
        <translation>这些备注是针对 %1 留下的，而本项目是 %2。</translation>
    </message>
    <message>
        <source>Check that they are meant for it.</source>
        <translation>请确认它们是针对本项目的。</translation>
    </message>
    <message>
        <source>The map picture %1 cannot be read, so the page has none.</source>
        <translation>无法读取地图图片 %1，因此页面中没有该图片。</translation>
    </message>
    <message>
        <source>Choose it again in the Map panel.</source>
        <translation>请在地图面板中重新选择。</translation>
    </message>
    <message>
        <source>%1 The %2 smallest regions are left out.</source>
        <translation>%1 最小的 %2 个区域未列入。</translation>
    </message>
    <message>
        <source>This Almanac's own copy of the review page is missing or damaged.</source>
        <translation>此 Almanac 自带的评审页面缺失或已损坏。</translation>
    </message>
    <message>
        <source>Install Almanac again, or build it with the tools in tools/packages.txt.</source>
        <translation>请重新安装 Almanac，或用 tools/packages.txt 中的工具构建。</translation>
    </message>
    <message>
        <source>This is the review page itself, which holds no new notes.</source>
        <translation>这是评审页面本身，其中没有新的备注。</translation>
    </message>
    <message>
        <source>%1 is not an option of the review page.</source>
        <translation>%1 不是评审页面的选项。</translation>
    </message>
    <message>
        <source>Write years=N, with a whole number from 1 to %1.</source>
        <translation>请写 years=N，其中 N 是 1 到 %1 的整数。</translation>
    </message>
    <message>
        <source>There is no note %1.</source>
        <translation>没有备注 %1。</translation>
    </message>
    <message>
        <source>Without options, this command lists the notes with their ids.</source>
        <translation>不带选项时，此命令会列出备注及其 ID。</translation>
    </message>
    <message>
        <source>Notes need a project to go into.</source>
        <translation>备注需要导入到一个项目中。</translation>
    </message>
    <message>
        <source>Name it with --into.</source>
        <translation>请用 --into 指定。</translation>
    </message>
    <message>
        <source>Only the review page shows two projects.</source>
        <translation>只有评审页面能显示两个项目。</translation>
    </message>
    <message>
        <source>Add --format review.</source>
        <translation>请加上 --format review。</translation>
    </message>
    <message>
        <source>Sunday</source>
        <translation>星期日</translation>
    </message>
    <message>
        <source>Monday</source>
        <translation>星期一</translation>
    </message>
    <message>
        <source>Tuesday</source>
        <translation>星期二</translation>
    </message>
    <message>
        <source>Wednesday</source>
        <translation>星期三</translation>
    </message>
    <message>
        <source>Thursday</source>
        <translation>星期四</translation>
    </message>
    <message>
        <source>Friday</source>
        <translation>星期五</translation>
    </message>
    <message>
        <source>Saturday</source>
        <translation>星期六</translation>
    </message>
    <message>
        <source>Each weather's share of the time</source>
        <translation>各天气的时间占比</translation>
    </message>
    <message>
        <source>Temperature ranges, full layers and timelines move a share off its chance.</source>
        <translation>温度范围、已满的层和时间线会使占比偏离设定的概率。</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>天气</translation>
    </message>
    <message>
        <source>Authored</source>
        <translation>设定</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>Weather through the year</source>
        <translation>全年天气</translation>
    </message>
    <message>
        <source>The percentage of each month. Each weather is strongest in colour at its peak.</source>
        <translation>占各月的百分比。每种天气在最多的月份颜色最深。</translation>
    </message>
    <message>
        <source>How long a spell lasts</source>
        <translation>一段天气持续多久</translation>
    </message>
    <message>
        <source>The mean, and the range of eight in ten. A game day takes %1 of play.</source>
        <translation>平均值及八成情况的范围。游戏中的一天需游玩 %1。</translation>
    </message>
    <message>
        <source>A year</source>
        <translation>每年</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>较短</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>较长</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>最长</translation>
    </message>
    <message>
        <source>Mean in real time</source>
        <translation>平均现实时间</translation>
    </message>
    <message>
        <source>never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>What a player meets in %1 minutes</source>
        <translation>玩家在 %1 分钟内会遇到什么</translation>
    </message>
    <message>
        <source>The share of %1 seeds. That is %2 of game time.</source>
        <translation>在 %1 个种子中的占比。相当于游戏时间 %2。</translation>
    </message>
    <message>
        <source>On any date</source>
        <translation>任意日期</translation>
    </message>
    <message>
        <source>From the start</source>
        <translation>从开局起</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>Rain or snow falls</source>
        <translation>有雨或雪</translation>
    </message>
    <message>
        <source>Nothing changes</source>
        <translation>毫无变化</translation>
    </message>
    <message>
        <source>Mean, %1</source>
        <translation>平均，%1</translation>
    </message>
    <message>
        <source>Daily low to high</source>
        <translation>日最低至最高</translation>
    </message>
    <message>
        <source>Rain, %1</source>
        <translation>雨，%1</translation>
    </message>
    <message>
        <source>Snow, as water</source>
        <translation>雪（水当量）</translation>
    </message>
    <message>
        <source>over %1</source>
        <translation>%1 以上</translation>
    </message>
    <message>
        <source>Calm: %1</source>
        <translation>无风：%1</translation>
    </message>
    <message>
        <source>Deepest in any year</source>
        <translation>历年最深</translation>
    </message>
    <message>
        <source>Temperature and precipitation</source>
        <translation>气温与降水</translation>
    </message>
    <message>
        <source>The months of an average year.</source>
        <translation>平均年份的各个月。</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>最低</translation>
    </message>
    <message>
        <source>High</source>
        <translation>最高</translation>
    </message>
    <message>
        <source>Wind rose</source>
        <translation>风玫瑰图</translation>
    </message>
    <message>
        <source>Where the wind blows from, as a share of the time.</source>
        <translation>风的来向，按时间占比。</translation>
    </message>
    <message>
        <source>Snow on the ground</source>
        <translation>地面积雪</translation>
    </message>
    <message>
        <source>How deep it lies through the year.</source>
        <translation>全年的积雪深度。</translation>
    </message>
    <message>
        <source>Days with snow</source>
        <translation>积雪日</translation>
    </message>
    <message>
        <source>Deepest</source>
        <translation>最深</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2的%1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>The two projects are the same.</source>
        <translation>两个项目完全相同。</translation>
    </message>
    <message>
        <source>No region behaves differently, and no spell has moved.</source>
        <translation>各区域的表现均未改变，也没有天气时段移动。</translation>
    </message>
    <message>
        <source>No existing spell has moved.</source>
        <translation>原有的天气时段均未移动。</translation>
    </message>
    <message>
        <source>Existing spells have moved: %1.</source>
        <translation>原有的天气时段已移动：%1。</translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation>表现</translation>
    </message>
    <message>
        <source>Over %1 simulated years.</source>
        <translation>模拟 %1 年。</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>天气时段</translation>
    </message>
    <message>
        <source>Same</source>
        <translation>不变</translation>
    </message>
    <message>
        <source>Resized</source>
        <translation>长度改变</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>消失</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>修改</translation>
    </message>
    <message>
        <source>1 day</source>
        <translation>1 天</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 天</translation>
    </message>
    <message>
        <source>%1 a year</source>
        <translation>每年 %1 次</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%2%1日</translation>
    </message>
    <message>
        <source>Now and then</source>
        <translation>偶尔</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>All year</source>
        <translation>全年</translation>
    </message>
    <message>
        <source>Snow season</source>
        <translation>积雪期</translation>
    </message>
    <message>
        <source>snow lies on %1 a year</source>
        <translation>每年积雪 %1</translation>
    </message>
    <message>
        <source>extremes of %1 and %2</source>
        <translation>极值为 %1 和 %2</translation>
    </message>
    <message>
        <source>Precipitation a year</source>
        <translation>年降水量</translation>
    </message>
    <message>
        <source>%1 with 1 mm or more</source>
        <translation>1 mm 以上的有 %1</translation>
    </message>
    <message>
        <source>Longest drought</source>
        <translation>最长干旱</translation>
    </message>
    <message>
        <source>Always dry</source>
        <translation>始终干燥</translation>
    </message>
    <message>
        <source>%1 of play</source>
        <translation>游玩 %1</translation>
    </message>
    <message>
        <source>Mean wind</source>
        <translation>平均风速</translation>
    </message>
    <message>
        <source>mostly calm</source>
        <translation>大多无风</translation>
    </message>
    <message>
        <source>most often from %1</source>
        <translation>多为%1风</translation>
    </message>
    <message>
        <source>Visibility under 1 km</source>
        <translation>能见度低于 1 km</translation>
    </message>
    <message>
        <source>of the time; mean cloud cover %1</source>
        <translation>的时间；平均云量 %1</translation>
    </message>
    <message>
        <source>Wet ground</source>
        <translation>地面潮湿</translation>
    </message>
    <message>
        <source>of the time; mean humidity %1</source>
        <translation>的时间；平均湿度 %1</translation>
    </message>
    <message>
        <source>Sessions with rain or snow</source>
        <translation>遇到雨雪的游玩</translation>
    </message>
    <message>
        <source>%1 changes of weather in %2 minutes</source>
        <translation>%2 分钟内天气变化 %1 次</translation>
    </message>
    <message>
        <source>Measured at %1, %2, %3.</source>
        <translation>测量点为 %1, %2, %3。</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>%1 of %2 are met.</source>
        <translation>%2 个目标中达成 %1 个。</translation>
    </message>
    <message>
        <source>Met: wanted %1</source>
        <translation>达成：要求 %1</translation>
    </message>
    <message>
        <source>Missed: wanted %1</source>
        <translation>未达成：要求 %1</translation>
    </message>
    <message>
        <source>At a glance</source>
        <translation>总览</translation>
    </message>
    <message>
        <source>Climate report</source>
        <translation>气候报告</translation>
    </message>
    <message>
        <source>The climate over %1 simulated years, with seed %2. A game day takes %3 of play.</source>
        <translation>以种子 %2 模拟 %1 年的气候。游戏中的一天需游玩 %3。</translation>
    </message>
    <message>
        <source>%1, when %2</source>
        <translation>%1，限于 %2</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>至少 %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>至多 %1</translation>
    </message>
    <message>
        <source>No such moment</source>
        <translation>没有这样的时刻</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>N</source>
        <translation>北</translation>
    </message>
    <message>
        <source>NNE</source>
        <translation>北东北</translation>
    </message>
    <message>
        <source>NE</source>
        <translation>东北</translation>
    </message>
    <message>
        <source>ENE</source>
        <translation>东东北</translation>
    </message>
    <message>
        <source>E</source>
        <translation>东</translation>
    </message>
    <message>
        <source>ESE</source>
        <translation>东东南</translation>
    </message>
    <message>
        <source>SE</source>
        <translation>东南</translation>
    </message>
    <message>
        <source>SSE</source>
        <translation>南东南</translation>
    </message>
    <message>
        <source>S</source>
        <translation>南</translation>
    </message>
    <message>
        <source>SSW</source>
        <translation>南西南</translation>
    </message>
    <message>
        <source>SW</source>
        <translation>西南</translation>
    </message>
    <message>
        <source>WSW</source>
        <translation>西西南</translation>
    </message>
    <message>
        <source>W</source>
        <translation>西</translation>
    </message>
    <message>
        <source>WNW</source>
        <translation>西西北</translation>
    </message>
    <message>
        <source>NW</source>
        <translation>西北</translation>
    </message>
    <message>
        <source>NNW</source>
        <translation>北西北</translation>
    </message>
    <message>
        <source>share of the time with %1</source>
        <translation>%1 的时间占比</translation>
    </message>
    <message>
        <source>share of days with %1</source>
        <translation>出现 %1 的天数占比</translation>
    </message>
    <message>
        <source>longest run of %1</source>
        <translation>%1 的最长持续时间</translation>
    </message>
    <message>
        <source>mean run of %1</source>
        <translation>%1 的平均持续时间</translation>
    </message>
    <message>
        <source>runs of %1</source>
        <translation>%1 的次数</translation>
    </message>
    <message>
        <source>mean %1</source>
        <translation>平均 %1</translation>
    </message>
    <message>
        <source>lowest %1</source>
        <translation>最低 %1</translation>
    </message>
    <message>
        <source>highest %1</source>
        <translation>最高 %1</translation>
    </message>
    <message>
        <source>yearly total of %1</source>
        <translation>%1 的年总量</translation>
    </message>
    <message>
        <source>The target has both a region and a position.</source>
        <translation>该目标同时指定了区域和位置。</translation>
    </message>
    <message>
        <source>Remove one of them.</source>
        <translation>请删除其中一个。</translation>
    </message>
    <message>
        <source>A snow line is looked for at all heights.</source>
        <translation>雪线是在所有高度上查找的。</translation>
    </message>
    <message>
        <source>Remove "height", and give the snow line's height as the bounds.</source>
        <translation>请删除 "height"，并用上下限给出雪线的高度。</translation>
    </message>
    <message>
        <source>%1 chose another heightmap, and %2 set something for the old one.</source>
        <translation>%1换了高度图，而%2为旧的高度图做了设置。</translation>
    </message>
    <message>
        <source>That position is off the terrain.</source>
        <translation>该位置在地形之外。</translation>
    </message>
    <message>
        <source>Move it, or give the target a "height".</source>
        <translation>请移动它，或为目标指定 "height"。</translation>
    </message>
    <message>
        <source>Measured at %1, %2, %3, off the terrain.</source>
        <translation>测量点为 %1, %2, %3，不在地形上。</translation>
    </message>
    <message>
        <source>Measured at %1, %2, %3, on water at %4 m.</source>
        <translation>测量点为 %1, %2, %3，水面高 %4 m。</translation>
    </message>
    <message>
        <source>Measured at %1, %2, %3, on the ground at %4 m.</source>
        <translation>测量点为 %1, %2, %3，地面高 %4 m。</translation>
    </message>
    <message>
        <source>snow line for %1</source>
        <translation>%1 的雪线</translation>
    </message>
    <message>
        <source>At %1, %2</source>
        <translation>位置 %1, %2</translation>
    </message>
    <message>
        <source>%1, at %2 m</source>
        <translation>%1，高 %2 m</translation>
    </message>
    <message>
        <source>None below %1 m</source>
        <translation>%1 m 以下没有</translation>
    </message>
    <message>
        <source>%1 m or lower</source>
        <translation>%1 m 或更低</translation>
    </message>
    <message>
        <source>Keep its two level coordinates between %1 and %2.</source>
        <translation>请让它的两个水平坐标介于 %1 和 %2 之间。</translation>
    </message>
    <message>
        <source>A pack holds no terrain.</source>
        <translation>数据包不含地形。</translation>
    </message>
    <message>
        <source>The project has no terrain.</source>
        <translation>该项目没有地形。</translation>
    </message>
    <message>
        <source>Give it a heightmap as "preview.terrain", or give the height in --at.</source>
        <translation>请用 "preview.terrain" 指定高度图，或在 --at 中给出高度。</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>share of dawns with %1</source>
        <translation>黎明时 %1 的占比</translation>
    </message>
    <message>
        <source>share of noons with %1</source>
        <translation>正午时 %1 的占比</translation>
    </message>
    <message>
        <source>share of dusks with %1</source>
        <translation>黄昏时 %1 的占比</translation>
    </message>
    <message>
        <source>share of midnights with %1</source>
        <translation>午夜时 %1 的占比</translation>
    </message>
    <message>
        <source>%1, at dawn</source>
        <translation>%1（黎明）</translation>
    </message>
    <message>
        <source>%1, at noon</source>
        <translation>%1（正午）</translation>
    </message>
    <message>
        <source>%1, at dusk</source>
        <translation>%1（黄昏）</translation>
    </message>
    <message>
        <source>%1, at midnight</source>
        <translation>%1（午夜）</translation>
    </message>
    <message>
        <source>daily range</source>
        <translation>日较差</translation>
    </message>
    <message>
        <source>precipitation</source>
        <translation>降水量</translation>
    </message>
    <message>
        <source>wet days</source>
        <translation>降水日</translation>
    </message>
    <message>
        <source>longest drought</source>
        <translation>最长干旱</translation>
    </message>
    <message>
        <source>days with snow</source>
        <translation>积雪日</translation>
    </message>
    <message>
        <source>added</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>The name that a check reports it by.</source>
        <translation>检查时用来报告它的名称。</translation>
    </message>
    <message>
        <source>Where it is measured. Unset, at the map's origin.</source>
        <translation>测量的地点。未设置时为地图原点。</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>The figure that must lie within the bounds.</source>
        <translation>必须落在上下限之内的数值。</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>A condition, such as fog &gt; 5; or a value, for a mean, a lowest, a highest or a total.</source>
        <translation>一个条件，如 fog &gt; 5；求平均、最低、最高或总量时则为一个值。</translation>
    </message>
    <message>
        <source>At</source>
        <translation>时刻</translation>
    </message>
    <message>
        <source>The whole of each day, or one moment of it.</source>
        <translation>每天的全部时间，或其中的一个时刻。</translation>
    </message>
    <message>
        <source>Only when</source>
        <translation>仅限</translation>
    </message>
    <message>
        <source>Only moments that meet this condition count, such as season = winter.</source>
        <translation>只计入满足此条件的时刻，如 season = winter。</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>至少</translation>
    </message>
    <message>
        <source>A lower figure misses the target.</source>
        <translation>低于此数即未达成目标。</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>至多</translation>
    </message>
    <message>
        <source>A higher figure misses the target.</source>
        <translation>高于此数即未达成目标。</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>年数</translation>
    </message>
    <message>
        <source>How long to simulate, from the clock's start.</source>
        <translation>从时钟起点算起的模拟时长。</translation>
    </message>
    <message>
        <source>Percent of time</source>
        <translation>时间百分比</translation>
    </message>
    <message>
        <source>Percent of days</source>
        <translation>天数百分比</translation>
    </message>
    <message>
        <source>Longest run, in days</source>
        <translation>最长持续（天）</translation>
    </message>
    <message>
        <source>Mean run, in hours</source>
        <translation>平均持续（小时）</translation>
    </message>
    <message>
        <source>Times a year</source>
        <translation>每年次数</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>最低</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>最高</translation>
    </message>
    <message>
        <source>Yearly total</source>
        <translation>年总量</translation>
    </message>
    <message>
        <source>At a height</source>
        <translation>指定高度</translation>
    </message>
    <message>
        <source>Measures this far above the site, and not on the ground.</source>
        <translation>在高出站点这么多的位置测量，而不是在地面上。</translation>
    </message>
    <message>
        <source>Snow line's height</source>
        <translation>雪线高度</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>全天</translation>
    </message>
    <message>
        <source>Dawn</source>
        <translation>黎明</translation>
    </message>
    <message>
        <source>Noon</source>
        <translation>正午</translation>
    </message>
    <message>
        <source>Dusk</source>
        <translation>黄昏</translation>
    </message>
    <message>
        <source>Midnight</source>
        <translation>午夜</translation>
    </message>
    <message>
        <source>The target has no bounds, so it cannot be missed.</source>
        <translation>目标没有上下限，因此永远不会落空。</translation>
    </message>
    <message>
        <source>This measure needs the whole day, and not one moment of it.</source>
        <translation>此指标需要全天的数据，而不是其中一个时刻。</translation>
    </message>
    <message>
        <source>%1 is not a number.</source>
        <translation>%1 不是数字。</translation>
    </message>
    <message>
        <source>The quotation mark is never closed.</source>
        <translation>引号没有闭合。</translation>
    </message>
    <message>
        <source>Close it.</source>
        <translation>请将其闭合。</translation>
    </message>
    <message>
        <source>%1 has no meaning in a condition.</source>
        <translation>%1 在条件中没有意义。</translation>
    </message>
    <message>
        <source>The calendar has no %1.</source>
        <translation>历法中没有 %1。</translation>
    </message>
    <message>
        <source>The condition ends too soon.</source>
        <translation>条件不完整。</translation>
    </message>
    <message>
        <source>%1 was not expected here.</source>
        <translation>此处不应出现 %1。</translation>
    </message>
    <message>
        <source>The condition is nested too deeply.</source>
        <translation>条件嵌套过深。</translation>
    </message>
    <message>
        <source>Keep to %1 levels.</source>
        <translation>请勿超过 %1 层。</translation>
    </message>
    <message>
        <source>This bracket is never closed.</source>
        <translation>此括号没有闭合。</translation>
    </message>
    <message>
        <source>%1 is compared with nothing.</source>
        <translation>%1 没有比较对象。</translation>
    </message>
    <message>
        <source>%1 is not the name of one value.</source>
        <translation>%1 不是单个值的名称。</translation>
    </message>
    <message>
        <source>The region is hidden: everywhere in it, its curves and chances give way to %1.</source>
        <translation>此区域被遮盖：其曲线和概率处处被 %1 取代。</translation>
    </message>
    <message>
        <source>What it sets for %1 never counts: regions above replace it everywhere.</source>
        <translation>它对 %1 的设置从不生效：处处被上层区域取代。</translation>
    </message>
    <message>
        <source>Raise its priority, or change a shape.</source>
        <translation>请提高其优先级，或修改形状。</translation>
    </message>
    <message>
        <source>There is a jump in %1 at its border.</source>
        <translation>%1 在其边界处突变。</translation>
    </message>
    <message>
        <source>Give it a blend distance.</source>
        <translation>请为它设置过渡距离。</translation>
    </message>
    <message>
        <source>%1 jumps by %2 at new year.</source>
        <translation>%1 在跨年时突变 %2。</translation>
    </message>
    <message>
        <source>%1 jumps by %2 at midnight.</source>
        <translation>%1 在午夜突变 %2。</translation>
    </message>
    <message>
        <source>A curve wraps by itself: remove its last key, or give it the level of the first.</source>
        <translation>曲线会自动首尾相接：请删除最后一个关键点，或使其与第一个等值。</translation>
    </message>
    <message>
        <source>There is a jump in %1 where the clip starts.</source>
        <translation>%1 在片段开始处突变。</translation>
    </message>
    <message>
        <source>There is a jump in %1 where the clip ends.</source>
        <translation>%1 在片段结束处突变。</translation>
    </message>
    <message>
        <source>Give it a fade, if only of a second.</source>
        <translation>请为它设置淡变，哪怕只有一秒。</translation>
    </message>
    <message>
        <source>January</source>
        <translation>一月</translation>
    </message>
    <message>
        <source>February</source>
        <translation>二月</translation>
    </message>
    <message>
        <source>March</source>
        <translation>三月</translation>
    </message>
    <message>
        <source>April</source>
        <translation>四月</translation>
    </message>
    <message>
        <source>May</source>
        <translation>五月</translation>
    </message>
    <message>
        <source>June</source>
        <translation>六月</translation>
    </message>
    <message>
        <source>July</source>
        <translation>七月</translation>
    </message>
    <message>
        <source>August</source>
        <translation>八月</translation>
    </message>
    <message>
        <source>September</source>
        <translation>九月</translation>
    </message>
    <message>
        <source>October</source>
        <translation>十月</translation>
    </message>
    <message>
        <source>November</source>
        <translation>十一月</translation>
    </message>
    <message>
        <source>December</source>
        <translation>十二月</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Real</source>
        <translation>现实</translation>
    </message>
    <message>
        <source>h</source>
        <translation>小时</translation>
    </message>
    <message>
        <source>min</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>s</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>days</source>
        <translation>天</translation>
    </message>
    <message>
        <source>units</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>mm/°C/day</source>
        <translation>mm/°C/天</translation>
    </message>
    <message>
        <source>in/°F/day</source>
        <translation>in/°F/天</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>空气</translation>
    </message>
    <message>
        <source>Falling</source>
        <translation>降落物</translation>
    </message>
    <message>
        <source>Haze</source>
        <translation>雾霾</translation>
    </message>
    <message>
        <source>Thunder</source>
        <translation>雷电</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>天空</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Responses</source>
        <translation>响应</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>Air temperature. Curves give it at height 0, and it falls with height by the lapse rate.</source>
        <translation>气温。曲线给出高度 0 处的值，并按直减率随高度下降。</translation>
    </message>
    <message>
        <source>Humidity</source>
        <translation>湿度</translation>
    </message>
    <message>
        <source>Relative humidity. The ground dries more slowly in humid air.</source>
        <translation>相对湿度。空气潮湿时地面干得更慢。</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>气压</translation>
    </message>
    <message>
        <source>Air pressure. Unset, it is the standard pressure at the site's elevation.</source>
        <translation>气压。未设置时为站点海拔处的标准气压。</translation>
    </message>
    <message>
        <source>Cloud cover</source>
        <translation>云量</translation>
    </message>
    <message>
        <source>The share of the sky under cloud.</source>
        <translation>天空被云覆盖的比例。</translation>
    </message>
    <message>
        <source>Wind speed</source>
        <translation>风速</translation>
    </message>
    <message>
        <source>Wind speed, gusts included.</source>
        <translation>风速，包含阵风。</translation>
    </message>
    <message>
        <source>Wind direction</source>
        <translation>风向</translation>
    </message>
    <message>
        <source>Where the wind blows from, clockwise from north.</source>
        <translation>风的来向，从正北顺时针计。</translation>
    </message>
    <message>
        <source>Precipitation</source>
        <translation>降水</translation>
    </message>
    <message>
        <source>Falling water, which the temperature splits into rain and snow. Drizzle is 0.3, a downpour 20.</source>
        <translation>降水强度，按温度分为雨和雪。毛毛雨为 0.3，暴雨为 20。</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>雨</translation>
    </message>
    <message>
        <source>The liquid part of the precipitation.</source>
        <translation>降水中的液态部分。</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>雪</translation>
    </message>
    <message>
        <source>The frozen part of the precipitation, as water. Rain and snow together are sleet.</source>
        <translation>降水中的固态部分，以水当量计。雨雪同时出现即为雨夹雪。</translation>
    </message>
    <message>
        <source>Hail</source>
        <translation>冰雹</translation>
    </message>
    <message>
        <source>Hail, as water. It comes on top of the precipitation.</source>
        <translation>冰雹，以水当量计，不计入降水。</translation>
    </message>
    <message>
        <source>Dustfall</source>
        <translation>扬尘</translation>
    </message>
    <message>
        <source>Blowing dust, sand or ash; 1 is a blinding storm.</source>
        <translation>飞扬的尘土、沙或灰烬；1 为遮天蔽日的沙暴。</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>雾</translation>
    </message>
    <message>
        <source>Extinction by fog or haze. At 4 you see 1 km, at 40 about 100 m.</source>
        <translation>雾或霾的消光系数。为 4 时能见度 1 km，为 40 时约 100 m。</translation>
    </message>
    <message>
        <source>Fog colour</source>
        <translation>雾的颜色</translation>
    </message>
    <message>
        <source>The colour of the fog in white light.</source>
        <translation>白光下雾的颜色。</translation>
    </message>
    <message>
        <source>Visibility</source>
        <translation>能见度</translation>
    </message>
    <message>
        <source>How far a dark object is seen, through fog, rain, snow, hail and dust.</source>
        <translation>透过雾、雨、雪、冰雹和沙尘能看见深色物体的距离。</translation>
    </message>
    <message>
        <source>Thunder rate</source>
        <translation>雷电频率</translation>
    </message>
    <message>
        <source>Lightning strikes a real minute, at the usual pace.</source>
        <translation>常规流速下每现实分钟的雷击次数。</translation>
    </message>
    <message>
        <source>Thunder strength</source>
        <translation>雷电强度</translation>
    </message>
    <message>
        <source>How bright and loud strikes are, and how many reach the ground.</source>
        <translation>雷击的亮度、响度以及落地的比例。</translation>
    </message>
    <message>
        <source>Sunlight</source>
        <translation>日照</translation>
    </message>
    <message>
        <source>Light from sun and sky on level ground, after cloud and haze.</source>
        <translation>经云和雾霾衰减后，太阳与天空照在水平地面上的光。</translation>
    </message>
    <message>
        <source>Sunlight colour</source>
        <translation>日照颜色</translation>
    </message>
    <message>
        <source>The colour of the sunlight, from elevation, cloud and haze.</source>
        <translation>阳光的颜色，取决于高度角、云和雾霾。</translation>
    </message>
    <message>
        <source>Sun elevation</source>
        <translation>太阳高度角</translation>
    </message>
    <message>
        <source>The sun's geometric height above the horizon.</source>
        <translation>太阳在地平线以上的几何高度。</translation>
    </message>
    <message>
        <source>Sun apparent elevation</source>
        <translation>太阳视高度角</translation>
    </message>
    <message>
        <source>The sun's height as it is seen, lifted by refraction.</source>
        <translation>经大气折射抬升后看到的太阳高度。</translation>
    </message>
    <message>
        <source>Sun azimuth</source>
        <translation>太阳方位角</translation>
    </message>
    <message>
        <source>The sun's direction, clockwise from north.</source>
        <translation>太阳的方向，从正北顺时针计。</translation>
    </message>
    <message>
        <source>Moon elevation</source>
        <translation>月亮高度角</translation>
    </message>
    <message>
        <source>The first moon's geometric height above the horizon.</source>
        <translation>第一颗卫星在地平线以上的几何高度。</translation>
    </message>
    <message>
        <source>Moon azimuth</source>
        <translation>月亮方位角</translation>
    </message>
    <message>
        <source>The first moon's direction, clockwise from north.</source>
        <translation>第一颗卫星的方向，从正北顺时针计。</translation>
    </message>
    <message>
        <source>Moon phase</source>
        <translation>月相</translation>
    </message>
    <message>
        <source>The first moon's phase: 0 is new and 0.5 full.</source>
        <translation>第一颗卫星的相位：0 为新月，0.5 为满月。</translation>
    </message>
    <message>
        <source>Year fraction</source>
        <translation>年进度</translation>
    </message>
    <message>
        <source>How much of the calendar year has passed, in standard time.</source>
        <translation>日历年已过去的比例，按标准时间计。</translation>
    </message>
    <message>
        <source>Day fraction</source>
        <translation>日进度</translation>
    </message>
    <message>
        <source>How much of the day has passed since midnight, in standard time.</source>
        <translation>自午夜起一天已过去的比例，按标准时间计。</translation>
    </message>
    <message>
        <source>Wetness</source>
        <translation>湿润度</translation>
    </message>
    <message>
        <source>How dark and glossy surfaces are. First to rise in rain, and last to fall.</source>
        <translation>表面变暗、变亮泽的程度。下雨时最先上升，雨后最晚下降。</translation>
    </message>
    <message>
        <source>Puddles</source>
        <translation>积水</translation>
    </message>
    <message>
        <source>How full the hollows are. They fill once the ground is soaked.</source>
        <translation>洼地的积水程度。地面湿透后开始积水。</translation>
    </message>
    <message>
        <source>Runoff</source>
        <translation>径流</translation>
    </message>
    <message>
        <source>Water flowing from full puddles and down slopes.</source>
        <translation>从满溢的水洼和斜坡流下的水。</translation>
    </message>
    <message>
        <source>Dust cover</source>
        <translation>积尘</translation>
    </message>
    <message>
        <source>Settled dust, which rain washes off.</source>
        <translation>沉降的尘土，会被雨水冲走。</translation>
    </message>
    <message>
        <source>Snow depth</source>
        <translation>积雪深度</translation>
    </message>
    <message>
        <source>Lying snow, which settles and melts into wetness.</source>
        <translation>地面的积雪，会沉降，并融化使地面变湿。</translation>
    </message>
    <message>
        <source>Lapse rate</source>
        <translation>气温直减率</translation>
    </message>
    <message>
        <source>How fast the air cools with height.</source>
        <translation>气温随高度下降的速度。</translation>
    </message>
    <message>
        <source>Snow threshold</source>
        <translation>降雪临界温度</translation>
    </message>
    <message>
        <source>Half of the precipitation is snow at this temperature.</source>
        <translation>在此温度下，一半的降水是雪。</translation>
    </message>
    <message>
        <source>Sleet range</source>
        <translation>雨夹雪温度跨度</translation>
    </message>
    <message>
        <source>The span of temperature from all snow to all rain.</source>
        <translation>从全是雪到全是雨的温度跨度。</translation>
    </message>
    <message>
        <source>Soak rain</source>
        <translation>湿透雨量</translation>
    </message>
    <message>
        <source>The rain that makes dry ground fully wet.</source>
        <translation>使干燥地面完全湿透的雨量。</translation>
    </message>
    <message>
        <source>Puddle rain</source>
        <translation>积水雨量</translation>
    </message>
    <message>
        <source>The further rain that fills the puddles.</source>
        <translation>此后再填满水洼所需的雨量。</translation>
    </message>
    <message>
        <source>Drain rate</source>
        <translation>排水速率</translation>
    </message>
    <message>
        <source>How fast puddles seep away.</source>
        <translation>积水渗走的速度。</translation>
    </message>
    <message>
        <source>Dry time</source>
        <translation>干燥时间</translation>
    </message>
    <message>
        <source>How long wet ground takes to dry in mild, calm shade.</source>
        <translation>在温和、无风的阴凉处，湿地面变干所需的时间。</translation>
    </message>
    <message>
        <source>Melt rate</source>
        <translation>融雪速率</translation>
    </message>
    <message>
        <source>The snow melted a day for each degree above freezing.</source>
        <translation>气温每高于冰点一度，每天融化的雪量。</translation>
    </message>
    <message>
        <source>Settle time</source>
        <translation>沉降时间</translation>
    </message>
    <message>
        <source>How long fresh snow takes to settle.</source>
        <translation>新雪压实所需的时间。</translation>
    </message>
    <message>
        <source>Max snow depth</source>
        <translation>最大积雪深度</translation>
    </message>
    <message>
        <source>Snow lies no deeper than this.</source>
        <translation>积雪不会超过此深度。</translation>
    </message>
    <message>
        <source>Dust time</source>
        <translation>积尘时间</translation>
    </message>
    <message>
        <source>How long full dustfall takes to cover the ground.</source>
        <translation>最强扬尘覆盖地面所需的时间。</translation>
    </message>
    <message>
        <source>Wash rain</source>
        <translation>冲刷雨量</translation>
    </message>
    <message>
        <source>The rain that washes a full cover of dust off.</source>
        <translation>冲净全部积尘所需的雨量。</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>A temperate coastal valley with regions, storms and timelines</source>
        <translation>温带滨海山谷，带有区域、风暴和时间线</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>Mean temperature</source>
        <translation>平均气温</translation>
    </message>
    <message>
        <source>Daily range</source>
        <translation>日较差</translation>
    </message>
    <message>
        <source>Wet days</source>
        <translation>降水日</translation>
    </message>
    <message>
        <source>Wet spell</source>
        <translation>连续降水</translation>
    </message>
    <message>
        <source>Dry spell</source>
        <translation>连续无雨</translation>
    </message>
    <message>
        <source>Mist</source>
        <translation>轻雾</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>导入已取消。</translation>
    </message>
    <message>
        <source>No plugin can import this.</source>
        <translation>没有插件能导入这些内容。</translation>
    </message>
    <message>
        <source>Give an EPW file, a table of days or a table of twelve months, as text.</source>
        <translation>请提供文本形式的 EPW 文件、逐日表格或十二个月的表格。</translation>
    </message>
    <message>
        <source>Oceanic</source>
        <translation>海洋性</translation>
    </message>
    <message>
        <source>Continental</source>
        <translation>大陆性</translation>
    </message>
    <message>
        <source>Mediterranean</source>
        <translation>地中海</translation>
    </message>
    <message>
        <source>Monsoon</source>
        <translation>季风</translation>
    </message>
    <message>
        <source>Equatorial</source>
        <translation>赤道</translation>
    </message>
    <message>
        <source>Desert</source>
        <translation>沙漠</translation>
    </message>
    <message>
        <source>Highland</source>
        <translation>高原</translation>
    </message>
    <message>
        <source>Fog coast</source>
        <translation>雾岸</translation>
    </message>
    <message>
        <source>Subarctic</source>
        <translation>亚寒带</translation>
    </message>
    <message>
        <source>Polar</source>
        <translation>极地</translation>
    </message>
    <message>
        <source>Southern</source>
        <translation>南半球</translation>
    </message>
    <message>
        <source>Atlantic isles: gales, drizzle, showers and sea fog</source>
        <translation>大西洋岛屿：大风、毛毛雨、阵雨和海雾</translation>
    </message>
    <message>
        <source>Prairie: blizzards, heat waves, hail and great thunderstorms</source>
        <translation>大草原：暴风雪、热浪、冰雹和强雷暴</translation>
    </message>
    <message>
        <source>Cloudless, windy summers, and winter rain</source>
        <translation>夏季无云多风，冬季多雨</translation>
    </message>
    <message>
        <source>Eight dry months, and four of drenching rain</source>
        <translation>八个月干旱，四个月大雨滂沱</translation>
    </message>
    <message>
        <source>Rain forest: misty dawns and afternoon storms</source>
        <translation>雨林：清晨薄雾，午后雷雨</translation>
    </message>
    <message>
        <source>Fierce heat, cold nights and sandstorms</source>
        <translation>酷热、寒夜和沙尘暴</translation>
    </message>
    <message>
        <source>Thin air at 4,000 m: frost by night, hail by day</source>
        <translation>海拔 4,000 米，空气稀薄：夜有霜冻，昼有冰雹</translation>
    </message>
    <message>
        <source>Cool summers in rolling sea fog, and winter storms</source>
        <translation>夏季凉爽、海雾翻涌，冬季有风暴</translation>
    </message>
    <message>
        <source>Taiga: still, deep cold, ice fog and wildfire smoke</source>
        <translation>泰加林：静风严寒、冰雾和林火烟霾</translation>
    </message>
    <message>
        <source>Midnight sun, polar night and whiteouts</source>
        <translation>极昼、极夜和白毛风</translation>
    </message>
    <message>
        <source>Patagonia: gales and squalls, with summer in January</source>
        <translation>巴塔哥尼亚：大风和飑，一月是夏季</translation>
    </message>
    <message>
        <source>One mild region with a little rain</source>
        <translation>一个气候温和、偶有降雨的区域</translation>
    </message>
    <message>
        <source>Alien</source>
        <translation>异星</translation>
    </message>
    <message>
        <source>An invented planet: a 24-minute day, 7-day seasons and two moons</source>
        <translation>虚构行星：一天 24 分钟，一季 7 天，有两颗卫星</translation>
    </message>
    <message>
        <source>fog in a gale</source>
        <translation>大风中起雾</translation>
    </message>
    <message>
        <source>The fog comes from %1, and the wind from %2.</source>
        <translation>雾来自%1，风来自%2。</translation>
    </message>
    <message>
        <source>thunder from a clear sky</source>
        <translation>晴天打雷</translation>
    </message>
    <message>
        <source>The thunder comes from %1, and the clear sky from %2.</source>
        <translation>雷来自%1，晴空来自%2。</translation>
    </message>
    <message>
        <source>rain or snow from a clear sky</source>
        <translation>晴天降雨或降雪</translation>
    </message>
    <message>
        <source>What falls comes from %1, and the clear sky from %2.</source>
        <translation>降水来自%1，晴空来自%2。</translation>
    </message>
    <message>
        <source>rain or snow in dry air</source>
        <translation>干燥空气中降雨或降雪</translation>
    </message>
    <message>
        <source>What falls comes from %1, and the dry air from %2.</source>
        <translation>降水来自%1，干燥空气来自%2。</translation>
    </message>
    <message>
        <source>dust in a downpour</source>
        <translation>大雨中扬尘</translation>
    </message>
    <message>
        <source>The dust comes from %1, and the rain from %2.</source>
        <translation>沙尘来自%1，雨来自%2。</translation>
    </message>
    <message>
        <source>the weather %1</source>
        <translation>天气 %1</translation>
    </message>
    <message>
        <source>the timeline %1</source>
        <translation>时间线 %1</translation>
    </message>
    <message>
        <source>the limits of %1</source>
        <translation>%1 的限制</translation>
    </message>
    <message>
        <source>the region's curves</source>
        <translation>该区域的曲线</translation>
    </message>
    <message>
        <source>%1 minutes a year</source>
        <translation>每年 %1 分钟</translation>
    </message>
    <message>
        <source>%1 hours a year</source>
        <translation>每年 %1 小时</translation>
    </message>
    <message>
        <source>Add %1 to the "not_during" of %2.</source>
        <translation>请把 %1 加入 %2 的 "not_during"。</translation>
    </message>
    <message>
        <source>Forbid %1 in that timeline's clip.</source>
        <translation>请在该时间线的片段中禁止 %1。</translation>
    </message>
    <message>
        <source>Ease that limit, or add one that keeps the other out.</source>
        <translation>请放宽该限制，或再加一条限制来排除另一方。</translation>
    </message>
    <message>
        <source>Change one of the two, so that they agree.</source>
        <translation>请修改其中之一，使两者一致。</translation>
    </message>
    <message>
        <source>Give %1 the effect %2.</source>
        <translation>请给 %1 添加效果 %2。</translation>
    </message>
    <message>
        <source>Give %1 the effect %2, with a lead and a lag well beyond those that cause this.</source>
        <translation>请给 %1 添加效果 %2，并使其提前和延后时间远长于造成此问题的效果。</translation>
    </message>
    <message>
        <source>In %1 there is %2 for about %3, first seen at %4. %5</source>
        <translation>%1 中出现%2，约%3，首次见于 %4。%5</translation>
    </message>
    <message>
        <source>%1 This is with the parameters and the season of the target %2.</source>
        <translation>%1此时采用目标 %2 的参数和季节。</translation>
    </message>
    <message>
        <source>%1 It also happens in %2.</source>
        <translation>%1%2 中也有此情况。</translation>
    </message>
    <message>
        <source>Farming year</source>
        <translation>农场的一年</translation>
    </message>
    <message>
        <source>A game's year: one weather a day, four short seasons and a festival</source>
        <translation>游戏中的一年：每天一种天气，四个短季节，一个节日</translation>
    </message>
    <message>
        <source>Three acts</source>
        <translation>三幕剧</translation>
    </message>
    <message>
        <source>A game's story: spreading corruption, a red sky and an endless winter</source>
        <translation>游戏中的故事：蔓延的腐化、血红的天空和无尽的寒冬</translation>
    </message>
    <message>
        <source>Baked CSV</source>
        <translation>烘焙的 CSV</translation>
    </message>
    <message>
        <source>Baked JSON</source>
        <translation>烘焙的 JSON</translation>
    </message>
    <message>
        <source>Unreal CurveTable</source>
        <translation>Unreal 曲线表</translation>
    </message>
    <message>
        <source>Unreal DataTable</source>
        <translation>Unreal 数据表</translation>
    </message>
    <message>
        <source>Header of ids</source>
        <translation>标识符头文件</translation>
    </message>
    <message>
        <source>Also writes the project's names as C macros, in NAME_ids.h.</source>
        <translation>同时把项目中的名称写成 C 宏，存入 NAME_ids.h。</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>To</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>The project's start, unless given.</source>
        <translation>不填则为项目的开始时间。</translation>
    </message>
    <message>
        <source>A week later, unless given.</source>
        <translation>不填则为一周之后。</translation>
    </message>
    <message>
        <source>Between rows, such as 10m, 1h or 1d.</source>
        <translation>行与行的间隔，如 10m、1h 或 1d。</translation>
    </message>
    <message>
        <source>X,Y,Z in the project's units.</source>
        <translation>以项目单位表示的 X,Y,Z。</translation>
    </message>
    <message>
        <source>In place of the project's.</source>
        <translation>用来代替项目自己的种子。</translation>
    </message>
    <message>
        <source>Only these, as in: fog, fog_color, weather.rain</source>
        <translation>只导出这些列，例如：fog, fog_color, weather.rain</translation>
    </message>
    <message>
        <source>Almanac pack</source>
        <translation>Almanac 数据包</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>站点</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>引擎单位与坐标轴</translation>
    </message>
    <message>
        <source>Planet</source>
        <translation>行星</translation>
    </message>
    <message>
        <source>Nature</source>
        <translation>自然</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Climate</source>
        <translation>气候</translation>
    </message>
    <message>
        <source>Chances</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>Air masses</source>
        <translation>气团</translation>
    </message>
    <message>
        <source>Stretches</source>
        <translation>干湿期</translation>
    </message>
    <message>
        <source>Catch up</source>
        <translation>跟随速度</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>地面设置</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>限制</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>效果</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>关键帧</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>持续时间</translation>
    </message>
    <message>
        <source>Storm</source>
        <translation>风暴</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>标识符</translation>
    </message>
    <message>
        <source>all year</source>
        <translation>全年</translation>
    </message>
    <message>
        <source>The chances of %1 in the layer %2 add up to as much as %3, %4, so %5 cannot get that share.</source>
        <translation>层 %2 中 %1 的概率之和最高达 %3（%4），因此 %5 得不到设定的占比。</translation>
    </message>
    <message>
        <source>%1 has a chance %2, but can never happen here: the base temperature is never in the range that it needs then.</source>
        <translation>%1 设有概率（%2），但在此永远不会出现：那时的基础温度从不在它所需的范围内。</translation>
    </message>
    <message>
        <source>%1 has a chance %2, but can never happen here: earlier weathers of its layer take all the time.</source>
        <translation>%1 设有概率（%2），但在此永远不会出现：同层靠前的天气占满了全部时间。</translation>
    </message>
    <message>
        <source>Lower their chances, or move it to another layer.</source>
        <translation>请降低它们的概率，或将它移到其他层。</translation>
    </message>
    <message>
        <source>%1 That is with %2.</source>
        <translation>%1 其设定为：%2。</translation>
    </message>
    <message>
        <source>%1 can never happen in %2: its condition never holds while it has a chance.</source>
        <translation>%1 在 %2 中永远不会出现：在它有概率的时候，它的条件从不成立。</translation>
    </message>
    <message>
        <source>%1 changed a parameter's range, and %2 set this before that.</source>
        <translation>%1更改了一个参数的范围，而%2在此之前设置了这一项。</translation>
    </message>
    <message>
        <source>%1 changed between an input and a formula, and %2 set the old one.</source>
        <translation>%1在输入和公式之间作了切换，而%2设置了原来的那一种。</translation>
    </message>
    <message>
        <source>%1 changed when %3 may come, and %2 set this before that.</source>
        <translation>%1更改了 %3 可以出现的时机，而%2在此之前设置了这一项。</translation>
    </message>
    <message>
        <source>%1 changed whether it acts on what lies beneath, and %2 set its "by" tracks.</source>
        <translation>%1更改了它是否作用于下层的曲线，而%2设置了它的 "by" 轨道。</translation>
    </message>
    <message>
        <source>%1 changed whether it lasts whole days, and %2 set its hours or gaps.</source>
        <translation>%1更改了它是否按整天持续，而%2设置了它的时长或间隔。</translation>
    </message>
    <message>
        <source>%1 changed whether its hours are loose, and %2 set its hours.</source>
        <translation>%1更改了它的时长是否宽松，而%2设置了它的时长。</translation>
    </message>
    <message>
        <source>%1 is a value, and only a parameter can be set.</source>
        <translation>%1 是一个数值，只有参数才能设定。</translation>
    </message>
    <message>
        <source>%1 set to %2</source>
        <translation>%1 设为 %2</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1（其中 %2）</translation>
    </message>
    <message>
        <source>A weather that comes "after" it needs it, to keep its own "max_gap_hours".</source>
        <translation>在它之后（"after"）出现的天气需要它，才能守住自己的 "max_gap_hours"。</translation>
    </message>
    <message>
        <source>Change its hours or gaps, set "loose_hours", or remove "whole_days".</source>
        <translation>请更改它的时长或间隔，设置 "loose_hours"，或移除 "whole_days"。</translation>
    </message>
    <message>
        <source>From a clear layer</source>
        <translation>此前本层无天气</translation>
    </message>
    <message>
        <source>Give one of them a longest gap too, or raise "max_gap_hours".</source>
        <translation>请给其中之一也设置最长间隔，或提高 "max_gap_hours"。</translation>
    </message>
    <message>
        <source>How long it stays away</source>
        <translation>两段天气相隔多久</translation>
    </message>
    <message>
        <source>In %1, %2 is on for %3 of the time that its rules leave, where its chance asks for %4. It is missed %5. %6</source>
        <translation>在 %1 中，%2 占其规则所留时间的 %3，而它的概率要求 %4。未达到的日期：%5。%6</translation>
    </message>
    <message>
        <source>In %1, %2 is on for %3 of the time, where its chance asks for %4. It is missed %5. %6</source>
        <translation>在 %1 中，%2 占全部时间的 %3，而它的概率要求 %4。未达到的日期：%5。%6</translation>
    </message>
    <message>
        <source>In %1, %2 stays away for as long as %3 h, past its longest gap of %4 h, %5. %6</source>
        <translation>在 %1 中，%2 最久有 %3 小时不出现，超过了 %4 小时的最长间隔，日期：%5。%6</translation>
    </message>
    <message>
        <source>Its "hours" are hard bounds, with a pause between any two spells.</source>
        <translation>它的 "hours" 是硬性界限，且任意两段之间都有停顿。</translation>
    </message>
    <message>
        <source>Its "hours" or its layer's stretches are so long, or its open time so rare, that 100 years do not even out.</source>
        <translation>它的 "hours" 或所在层的干湿期太长，或允许它出现的时间太少，100 年也不足以趋于平均。</translation>
    </message>
    <message>
        <source>Its "max_gap_hours" brings it back more often than its chance would.</source>
        <translation>它的 "max_gap_hours" 使它出现得比概率所要求的更频繁。</translation>
    </message>
    <message>
        <source>Its "min_gap_hours" leaves too little room.</source>
        <translation>它的 "min_gap_hours" 留下的余地太小。</translation>
    </message>
    <message>
        <source>Its "when" keeps it off.</source>
        <translation>它的 "when" 使它无法出现。</translation>
    </message>
    <message>
        <source>Let "hours" take in a multiple of %1, or remove "whole_days".</source>
        <translation>请让 "hours" 包含 %1 的某个倍数，或移除 "whole_days"。</translation>
    </message>
    <message>
        <source>Lower the least of its hours, or widen those windows.</source>
        <translation>请降低它的最短时长，或放宽这些时段。</translation>
    </message>
    <message>
        <source>Make them more frequent, or let its spells be longer.</source>
        <translation>请让它们更常出现，或允许它每段持续更久。</translation>
    </message>
    <message>
        <source>No whole number of days lasts from %1 to %2 h, so every spell of %3 lasts %4 h, everywhere and all year.</source>
        <translation>%1 到 %2 小时之间没有整数天，因此无论何地何时，%3 的每一段都持续 %4 小时。</translation>
    </message>
    <message>
        <source>One side removed the project's own %1, so this now means the built-in value.</source>
        <translation>一方移除了项目自己的 %1，因此这里现在指的是内置数值。</translation>
    </message>
    <message>
        <source>Raise that gap or its chance, or lower the least of its hours.</source>
        <translation>请提高该间隔或它的概率，或降低它的最短时长。</translation>
    </message>
    <message>
        <source>Raise that gap, or this weather's chance.</source>
        <translation>请提高该间隔，或提高这种天气的概率。</translation>
    </message>
    <message>
        <source>Shorten that gap, or let its spells be longer.</source>
        <translation>请缩短该间隔，或允许它每段持续更久。</translation>
    </message>
    <message>
        <source>Shorten their spells, or raise "max_gap_hours".</source>
        <translation>请缩短它们每段的时长，或提高 "max_gap_hours"。</translation>
    </message>
    <message>
        <source>Shorten them, or try another seed.</source>
        <translation>请缩短它们，或换一个种子。</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>最短</translation>
    </message>
    <message>
        <source>Starts after</source>
        <translation>开始于其后</translation>
    </message>
    <message>
        <source>The other weathers of its layer leave it too little time.</source>
        <translation>同层的其他天气留给它的时间太少。</translation>
    </message>
    <message>
        <source>The project has none: add one to "parameters".</source>
        <translation>项目中没有参数：请在 "parameters" 中添加一个。</translation>
    </message>
    <message>
        <source>The share of each weather's starts that came during another or as it ended, and with no weather of its layer before.</source>
        <translation>每种天气有多大比例开始于另一种天气期间或其结束之时，又有多大比例开始前本层没有天气。</translation>
    </message>
    <message>
        <source>The shortest, the mean and the longest gap between nature's spells.</source>
        <translation>自然天气各段之间最短、平均和最长的间隔。</translation>
    </message>
    <message>
        <source>The temperature is outside the range that it needs.</source>
        <translation>温度超出了它所需的范围。</translation>
    </message>
    <message>
        <source>The weathers in its "after" give it too few starts.</source>
        <translation>它的 "after" 中的天气给它的开始机会太少。</translation>
    </message>
    <message>
        <source>The weathers in its "during" stay away.</source>
        <translation>它的 "during" 中的天气迟迟不出现。</translation>
    </message>
    <message>
        <source>The weathers in its "not_during" keep it off.</source>
        <translation>它的 "not_during" 中的天气使它无法出现。</translation>
    </message>
    <message>
        <source>The windows that "when", "during", "not_during" and its temperatures leave are too short for the least of its "hours".</source>
        <translation>"when"、"during"、"not_during" 和温度范围所留的时段太短，容不下 "hours" 中的最短时长。</translation>
    </message>
    <message>
        <source>What follows what</source>
        <translation>天气的先后顺序</translation>
    </message>
    <message>
        <source>Widen its hours, shorten its fade, or set "loose_hours".</source>
        <translation>请放宽它的时长，缩短它的渐变，或设置 "loose_hours"。</translation>
    </message>
    <message>
        <source>Widen that range, or raise "max_gap_hours".</source>
        <translation>请放宽该范围，或提高 "max_gap_hours"。</translation>
    </message>
    <message>
        <source>Widen the condition, or raise "max_gap_hours".</source>
        <translation>请放宽条件，或提高 "max_gap_hours"。</translation>
    </message>
    <message>
        <source>Widen the condition. It reads the regions' curves, before any weather's effects.</source>
        <translation>请放宽条件。它读取的是区域的曲线，不含任何天气的效果。</translation>
    </message>
    <message>
        <source>With "whole_days", its spells and the gaps between them last a day or more.</source>
        <translation>设置 "whole_days" 后，它的每一段以及各段之间的间隔都至少持续一天。</translation>
    </message>
    <message>
        <source>Write NAME=NUMBER.</source>
        <translation>请写成 名称=数字。</translation>
    </message>
    <message>
        <source>longest gap in %1</source>
        <translation>%1 的最长间隔</translation>
    </message>
    <message>
        <source>longest spell of %1</source>
        <translation>%1 的最长一段</translation>
    </message>
    <message>
        <source>shortest gap in %1</source>
        <translation>%1 的最短间隔</translation>
    </message>
    <message>
        <source>shortest spell of %1</source>
        <translation>%1 的最短一段</translation>
    </message>
    <message>
        <source>starts of %1 after %2</source>
        <translation>%1 开始于 %2 之后的比例</translation>
    </message>
    <message>
        <source>the season held at %1</source>
        <translation>季节固定在 %1</translation>
    </message>
    <message>
        <source>%1 has a chance %2, but can never happen here: it needs %3, which is never on then.</source>
        <translation>%1 设有概率（%2），但在此永远不会出现：它需要 %3，而后者那时从不出现。</translation>
    </message>
    <message>
        <source>%1 can never happen by itself: no region gives it a chance on any date, and no clip forces it.</source>
        <translation>%1 永远不会自行出现：没有区域为它设置概率，也没有片段强制它。</translation>
    </message>
    <message>
        <source>Give it a chance in a region, unless only the game is to force it.</source>
        <translation>除非它只由游戏强制触发，否则请在某个区域为它设置概率。</translation>
    </message>
    <message>
        <source>There are too many different chances: those of this region and the ones above it were not reviewed.</source>
        <translation>不同的概率组合太多：此区域及其上层区域的概率未经检查。</translation>
    </message>
    <message>
        <source>Review a part of the world at a time.</source>
        <translation>请每次只检查世界的一部分。</translation>
    </message>
    <message>
        <source>There are more problems than these.</source>
        <translation>还有更多问题未列出。</translation>
    </message>
    <message>
        <source>Deal with these, then check again.</source>
        <translation>请先处理这些问题，再重新检查。</translation>
    </message>
    <message>
        <source>Cannot read the file: %1.</source>
        <translation>无法读取文件：%1。</translation>
    </message>
    <message>
        <source>Cannot write the file: %1.</source>
        <translation>无法写入文件：%1。</translation>
    </message>
    <message>
        <source>Nothing was changed. Close the program that has it open, and try again.</source>
        <translation>未做任何更改。请关闭正在打开它的程序，然后重试。</translation>
    </message>
    <message>
        <source>Cannot write in this folder.</source>
        <translation>无法写入此文件夹。</translation>
    </message>
    <message>
        <source>Cannot replace the file.</source>
        <translation>无法替换该文件。</translation>
    </message>
    <message>
        <source>Nothing was changed. Close the programs that use it, and check that its folder may be written to.</source>
        <translation>未做任何更改。请关闭正在使用它的程序，并检查其文件夹是否可写。</translation>
    </message>
    <message>
        <source>The old files could not all be put back.</source>
        <translation>未能恢复全部旧文件。</translation>
    </message>
    <message>
        <source>Try again to complete the change. The old files are in %1.</source>
        <translation>请重试以完成更改。旧文件位于 %1。</translation>
    </message>
    <message>
        <source>Choose the project's top folder, %1.</source>
        <translation>请选择项目的顶层文件夹 %1。</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>没有这个文件夹。</translation>
    </message>
    <message>
        <source>Make the game's project in %1 first, or check the name.</source>
        <translation>请先在 %1 中创建游戏项目，或检查名称。</translation>
    </message>
    <message>
        <source>This project is for Godot 3, and Almanac needs Godot 4.</source>
        <translation>这是 Godot 3 的项目，而 Almanac 需要 Godot 4。</translation>
    </message>
    <message>
        <source>Open it in Godot 4 first, which converts it.</source>
        <translation>请先用 Godot 4 打开它以完成转换。</translation>
    </message>
    <message>
        <source>This is a project for %1, not for %2.</source>
        <translation>这是 %1 的项目，不是 %2 的。</translation>
    </message>
    <message>
        <source>Choose another folder, or write: almanac engine %1</source>
        <translation>请选择其他文件夹，或输入：almanac engine %1</translation>
    </message>
    <message>
        <source>This is not the top folder of a project for %1.</source>
        <translation>这不是 %1 项目的顶层文件夹。</translation>
    </message>
    <message>
        <source>Choose the folder that holds %1.</source>
        <translation>请选择包含 %1 的文件夹。</translation>
    </message>
    <message>
        <source>This is not the top folder of a Godot, Unreal or Unity project.</source>
        <translation>这不是 Godot、Unreal 或 Unity 项目的顶层文件夹。</translation>
    </message>
    <message>
        <source>Choose the folder that holds project.godot, a .uproject file or ProjectSettings.</source>
        <translation>请选择包含 project.godot、.uproject 文件或 ProjectSettings 的文件夹。</translation>
    </message>
    <message>
        <source>The package no longer has this file. It was changed, so it stays.</source>
        <translation>引擎包已不再包含此文件。它被修改过，因此予以保留。</translation>
    </message>
    <message>
        <source>Remove it if you do not need it.</source>
        <translation>如不需要，请将其删除。</translation>
    </message>
    <message>
        <source>This is a link, and may lead out of the project.</source>
        <translation>这是一个链接，可能指向项目之外。</translation>
    </message>
    <message>
        <source>Put what it leads to in its place.</source>
        <translation>请用它所指向的内容取代它。</translation>
    </message>
    <message>
        <source>This file is not as Almanac wrote it, and was left as it is.</source>
        <translation>此文件与 Almanac 写入的不同，已保持原样。</translation>
    </message>
    <message>
        <source>Move it out of the package's folder, or undo the change.</source>
        <translation>请将它移出引擎包的文件夹，或撤销修改。</translation>
    </message>
    <message>
        <source>The package has no library for: %1.</source>
        <translation>引擎包没有以下平台的库：%1。</translation>
    </message>
    <message>
        <source>To have those, build Almanac with -DALMANAC_ALL_PLATFORMS=ON.</source>
        <translation>如需这些库，请使用 -DALMANAC_ALL_PLATFORMS=ON 构建 Almanac。</translation>
    </message>
    <message>
        <source>Almanac %1 is now in %2.</source>
        <translation>已将 Almanac %1 放入 %2。</translation>
    </message>
    <message>
        <source>%1 is up to date.</source>
        <translation>%1 已是最新。</translation>
    </message>
    <message>
        <source>Updated %1 to Almanac %2. Files written: %3. Files removed: %4.</source>
        <translation>已将 %1 更新到 Almanac %2。写入文件：%3 个。删除文件：%4 个。</translation>
    </message>
    <message>
        <source>This part of Almanac's package for %1 is missing or damaged.</source>
        <translation>Almanac 的 %1 引擎包中，这一部分缺失或已损坏。</translation>
    </message>
    <message>
        <source>Install Almanac again.</source>
        <translation>请重新安装 Almanac。</translation>
    </message>
    <message>
        <source>There is no package for %1.</source>
        <translation>没有适用于 %1 的引擎包。</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>文件或文件夹不存在</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>没有权限</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>磁盘空间不足</translation>
    </message>
    <message>
        <source>Check that it is the file you meant, or split the world.</source>
        <translation>请确认文件无误，或把世界拆分开。</translation>
    </message>
    <message>
        <source>Check its name and permissions.</source>
        <translation>请检查文件名和权限。</translation>
    </message>
    <message>
        <source>Check the disk that it is on.</source>
        <translation>请检查它所在的磁盘。</translation>
    </message>
    <message>
        <source>Name a plain file.</source>
        <translation>请指定一个普通文件。</translation>
    </message>
    <message>
        <source>Nothing was changed. Check that the folder exists, may be written to and has room.</source>
        <translation>没有任何改动。请确认文件夹存在、可写且空间充足。</translation>
    </message>
    <message>
        <source>This is an exported pack, not a project.</source>
        <translation>这是导出的数据包，不是项目。</translation>
    </message>
    <message>
        <source>Use the .almanac file that it was exported from.</source>
        <translation>请使用导出它的 .almanac 文件。</translation>
    </message>
    <message>
        <source>The project would be too large to open again, and was not saved.</source>
        <translation>项目过大，保存后将无法再打开，因此没有保存。</translation>
    </message>
    <message>
        <source>Remove some regions or keys.</source>
        <translation>请删除一些区域或关键帧。</translation>
    </message>
    <message>
        <source>Rebuild it for this version of Almanac, or remove it.</source>
        <translation>请针对此版本的 Almanac 重新编译它，或将它移除。</translation>
    </message>
    <message>
        <source>%1 is not a day of the year.</source>
        <translation>%1 不是一年中的某一天。</translation>
    </message>
    <message>
        <source>%1 is in no month of this calendar.</source>
        <translation>%1 不属于此历法的任何月份。</translation>
    </message>
    <message>
        <source>%1 is past the end of the day.</source>
        <translation>%1 超出了一天的长度。</translation>
    </message>
    <message>
        <source>Use a time before %1.</source>
        <translation>请使用 %1 之前的时刻。</translation>
    </message>
    <message>
        <source>%1 is not a day of that month.</source>
        <translation>%1 不是该月的某一天。</translation>
    </message>
    <message>
        <source>%1 is not a time of day.</source>
        <translation>%1 不是一天中的时刻。</translation>
    </message>
    <message>
        <source>%1 is not a number or a colour.</source>
        <translation>%1 既不是数字也不是颜色。</translation>
    </message>
    <message>
        <source>The key %1 appears twice.</source>
        <translation>键 %1 出现了两次。</translation>
    </message>
    <message>
        <source>Keep one of them.</source>
        <translation>请只保留一个。</translation>
    </message>
    <message>
        <source>The project holds more than %1 numbers, texts, lists and objects.</source>
        <translation>项目包含的数字、文本、列表和对象超过了 %1 个。</translation>
    </message>
    <message>
        <source>Thin its keys and outlines, or split the world.</source>
        <translation>请精简关键帧和轮廓，或拆分世界。</translation>
    </message>
    <message>
        <source>Lists and objects are nested more than %1 deep.</source>
        <translation>列表和对象的嵌套超过了 %1 层。</translation>
    </message>
    <message>
        <source>Check that this is an Almanac project.</source>
        <translation>请确认这是 Almanac 项目。</translation>
    </message>
    <message>
        <source>The project is larger than %1 MB.</source>
        <translation>项目大于 %1 MB。</translation>
    </message>
    <message>
        <source>The key %1 is missing.</source>
        <translation>缺少键 %1。</translation>
    </message>
    <message>
        <source>Add it.</source>
        <translation>请添加它。</translation>
    </message>
    <message>
        <source>The key %1 is unknown here.</source>
        <translation>此处不能使用键 %1。</translation>
    </message>
    <message>
        <source>The project has format %1, which is newer than this Almanac's format %2.</source>
        <translation>项目的格式为 %1，比此版本 Almanac 的格式 %2 更新。</translation>
    </message>
    <message>
        <source>Open it with a newer Almanac.</source>
        <translation>请用更新的 Almanac 打开它。</translation>
    </message>
    <message>
        <source>Found %1, which is the wrong kind of thing here.</source>
        <translation>此处的 %1 类型不对。</translation>
    </message>
    <message>
        <source>Write the number %1.</source>
        <translation>请写数字 %1。</translation>
    </message>
    <message>
        <source>Write true or false.</source>
        <translation>请写 true 或 false。</translation>
    </message>
    <message>
        <source>Write a whole number of up to nine digits.</source>
        <translation>请写不超过九位的整数。</translation>
    </message>
    <message>
        <source>Write text in quotes.</source>
        <translation>请写带引号的文本。</translation>
    </message>
    <message>
        <source>Write a name in quotes, such as %1.</source>
        <translation>请写带引号的名称，例如 %1。</translation>
    </message>
    <message>
        <source>%1 is not one of the choices.</source>
        <translation>%1 不是可选值之一。</translation>
    </message>
    <message>
        <source>Write a number, without quotes.</source>
        <translation>请写不带引号的数字。</translation>
    </message>
    <message>
        <source>%1 is a layer apart from %2, so their weathers overlap.</source>
        <translation>%1 与 %2 是不同的层，因此它们的天气会同时出现。</translation>
    </message>
    <message>
        <source>%1 has the same random stream as %2, so their spells are tied together.</source>
        <translation>%1 与 %2 使用同一条随机流，因此它们的出现时段彼此绑定。</translation>
    </message>
    <message>
        <source>Give one of them a stream of its own.</source>
        <translation>请为其中一个指定独立的随机流。</translation>
    </message>
    <message>
        <source>The target is missed: it measures %1, below %2.</source>
        <translation>目标未达成：实测 %1，低于 %2。</translation>
    </message>
    <message>
        <source>The target is missed: it measures %1, above %2.</source>
        <translation>目标未达成：实测 %1，高于 %2。</translation>
    </message>
    <message>
        <source>Change the climate, or the target.</source>
        <translation>请修改气候或目标。</translation>
    </message>
    <message>
        <source>No moment meets this, so nothing was measured.</source>
        <translation>没有任何时刻满足此条件，因此未能测量。</translation>
    </message>
    <message>
        <source>Widen the condition.</source>
        <translation>请放宽条件。</translation>
    </message>
    <message>
        <source>If they are meant to exclude each other, spell the two alike.</source>
        <translation>如果它们应当互斥，请把两者拼写成一样。</translation>
    </message>
    <message>
        <source>Only a clip's effect can have keys.</source>
        <translation>只有片段的效果才能有关键帧。</translation>
    </message>
    <message>
        <source>Write one amount.</source>
        <translation>请只写一个数值。</translation>
    </message>
    <message>
        <source>A limit cannot be a range.</source>
        <translation>限制不能是范围。</translation>
    </message>
    <message>
        <source>Only a weather's effect can lead, lag or vary.</source>
        <translation>只有天气的效果才能提前、滞后或波动。</translation>
    </message>
    <message>
        <source>The id %1 is used twice.</source>
        <translation>ID %1 被使用了两次。</translation>
    </message>
    <message>
        <source>%1 lies beyond the range of the clock.</source>
        <translation>%1 超出了时钟的范围。</translation>
    </message>
    <message>
        <source>Give a year from %1 to %2.</source>
        <translation>请输入 %1 至 %2 之间的年份。</translation>
    </message>
    <message>
        <source>%1 has an offset of more than a day.</source>
        <translation>%1 的时差超过了一天。</translation>
    </message>
    <message>
        <source>The shore crosses itself: the curves from %1 and from %2 meet.</source>
        <translation>岸线与自身相交：从 %1 和从 %2 出发的曲线相遇了。</translation>
    </message>
    <message>
        <source>Move them apart, and keep the points in order along the shore.</source>
        <translation>请把它们移开，并让各点沿岸线依次排列。</translation>
    </message>
    <message>
        <source>It lies on the point before it.</source>
        <translation>它与前一个点重合。</translation>
    </message>
    <message>
        <source>Move it, or remove one of the two.</source>
        <translation>请移动它，或删除其中一个。</translation>
    </message>
    <message>
        <source>The kind %1 has no %2.</source>
        <translation>类型 %1 没有 %2。</translation>
    </message>
    <message>
        <source>Remove it, or change the kind.</source>
        <translation>请删除它，或更改类型。</translation>
    </message>
    <message>
        <source>They have %1 points in all.</source>
        <translation>它们共有 %1 个点。</translation>
    </message>
    <message>
        <source>There is an ocean already, and it has no end.</source>
        <translation>已经有一片海洋了，而海洋没有边际。</translation>
    </message>
    <message>
        <source>Make this an island for more land, or a lake for more water.</source>
        <translation>若要更多陆地，请把它改为岛屿；若要更多水域，请改为湖泊。</translation>
    </message>
    <message>
        <source>Wave lag</source>
        <translation>波浪滞后</translation>
    </message>
    <message>
        <source>How long the waves take to follow the wind.</source>
        <translation>波浪跟上风的变化所需的时间。</translation>
    </message>
    <message>
        <source>Wind drift</source>
        <translation>风生漂流</translation>
    </message>
    <message>
        <source>The surface moves at this share of the wind's speed.</source>
        <translation>水面以风速的这一比例移动。</translation>
    </message>
    <message>
        <source>Current speed</source>
        <translation>水流速度</translation>
    </message>
    <message>
        <source>The typical speed of the wandering currents.</source>
        <translation>游移水流的典型速度。</translation>
    </message>
    <message>
        <source>Current size</source>
        <translation>水流尺度</translation>
    </message>
    <message>
        <source>The width of one eddy.</source>
        <translation>单个涡流的宽度。</translation>
    </message>
    <message>
        <source>Current life</source>
        <translation>水流寿命</translation>
    </message>
    <message>
        <source>How long one eddy lasts.</source>
        <translation>单个涡流持续的时间。</translation>
    </message>
    <message>
        <source>The name that the game knows it by.</source>
        <translation>游戏中使用的名称。</translation>
    </message>
    <message>
        <source>An ocean lies outside its outline and a lake inside; an island is land in either.</source>
        <translation>海洋位于轮廓之外，湖泊位于轮廓之内；岛屿是两者之中的陆地。</translation>
    </message>
    <message>
        <source>The height of an ocean or a lake, on the up axis.</source>
        <translation>海洋或湖泊在向上轴上的高度。</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>How deep it is away from the shore.</source>
        <translation>离岸处的水深。</translation>
    </message>
    <message>
        <source>Shelf</source>
        <translation>浅滩</translation>
    </message>
    <message>
        <source>From an ocean's or a lake's shore to full depth. Waves fade over the nearer half.</source>
        <translation>从海岸或湖岸到最深处的距离。波浪在靠岸的一半逐渐减弱。</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>波浪</translation>
    </message>
    <message>
        <source>Scales the height that the wind gives them.</source>
        <translation>缩放风所掀起的浪高。</translation>
    </message>
    <message>
        <source>Freezing time</source>
        <translation>结冰时间</translation>
    </message>
    <message>
        <source>How long a lake's ice lags behind the air. With 0 it never freezes.</source>
        <translation>湖冰滞后于气温的时间。为 0 时永不结冰。</translation>
    </message>
    <message>
        <source>Wind gauge</source>
        <translation>测风点</translation>
    </message>
    <message>
        <source>Where an ocean reads the wind that raises its waves.</source>
        <translation>海洋读取起浪风力的位置。</translation>
    </message>
    <message>
        <source>The colour of the water where it is too deep to see the bed.</source>
        <translation>深得看不见水底之处的水色。</translation>
    </message>
    <message>
        <source>The middle of the river.</source>
        <translation>河道的中线。</translation>
    </message>
    <message>
        <source>From bank to bank.</source>
        <translation>两岸之间的距离。</translation>
    </message>
    <message>
        <source>The river's height here, on the up axis.</source>
        <translation>河流在此处向上轴上的高度。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>In midstream, toward the next point.</source>
        <translation>河心处流向下一个点的速度。</translation>
    </message>
    <message>
        <source>The name of the whirlpool.</source>
        <translation>漩涡的名称。</translation>
    </message>
    <message>
        <source>Where the water is drawn to.</source>
        <translation>水被吸向的位置。</translation>
    </message>
    <message>
        <source>It has no effect beyond this.</source>
        <translation>超出此范围便不起作用。</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>吸力</translation>
    </message>
    <message>
        <source>Its greatest speed inward; below 0 it is a spring.</source>
        <translation>向内的最大速度；小于 0 时为涌泉。</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Its greatest speed clockwise, seen from above.</source>
        <translation>俯视时顺时针方向的最大速度。</translation>
    </message>
    <message>
        <source>Ocean</source>
        <translation>海洋</translation>
    </message>
    <message>
        <source>Island</source>
        <translation>岛屿</translation>
    </message>
    <message>
        <source>Lake</source>
        <translation>湖泊</translation>
    </message>
    <message>
        <source>River</source>
        <translation>河流</translation>
    </message>
    <message>
        <source>%1 is out of range.</source>
        <translation>%1 超出范围。</translation>
    </message>
    <message>
        <source>Use a number from %1 to %2.</source>
        <translation>请使用 %1 至 %2 之间的数字。</translation>
    </message>
    <message>
        <source>It has %1 items.</source>
        <translation>它有 %1 项。</translation>
    </message>
    <message>
        <source>Give it at least %1.</source>
        <translation>至少需要 %1 项。</translation>
    </message>
    <message>
        <source>It has %1 items, which is too many.</source>
        <translation>它有 %1 项，数量过多。</translation>
    </message>
    <message>
        <source>Keep to %1.</source>
        <translation>请勿超过 %1。</translation>
    </message>
    <message>
        <source>Keep to %1 bytes.</source>
        <translation>请勿超过 %1 字节。</translation>
    </message>
    <message>
        <source>%1 is too long.</source>
        <translation>%1 太长。</translation>
    </message>
    <message>
        <source>%1 is too long for an id.</source>
        <translation>%1 太长，不能用作标识符。</translation>
    </message>
    <message>
        <source>%1 cannot be an id.</source>
        <translation>%1 不能用作标识符。</translation>
    </message>
    <message>
        <source>Use letters, digits and underscores, with hyphens or spaces between them.</source>
        <translation>请使用文字、数字和下划线，中间可以有连字符或空格。</translation>
    </message>
    <message>
        <source>%1 is taken.</source>
        <translation>%1 已被占用。</translation>
    </message>
    <message>
        <source>Choose another id.</source>
        <translation>请换一个标识符。</translation>
    </message>
    <message>
        <source>%1 is a built-in name.</source>
        <translation>%1 是内置名称。</translation>
    </message>
    <message>
        <source>There is no weather %1.</source>
        <translation>不存在天气 %1。</translation>
    </message>
    <message>
        <source>There is no value %1.</source>
        <translation>不存在数值 %1。</translation>
    </message>
    <message>
        <source>There is no region %1.</source>
        <translation>不存在区域 %1。</translation>
    </message>
    <message>
        <source>There is no layer %1.</source>
        <translation>不存在层 %1。</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>你是指 %1 吗？</translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation>请使用以下之一：%1。</translation>
    </message>
    <message>
        <source>The project has none: add it, or remove this.</source>
        <translation>项目中一个也没有：请添加它，或移除此项。</translation>
    </message>
    <message>
        <source>%1 is read-only: it is worked out from other things.</source>
        <translation>%1 是只读的：它由其他内容推算得出。</translation>
    </message>
    <message>
        <source>Remove this, or use a custom value.</source>
        <translation>请移除此项，或改用自定义数值。</translation>
    </message>
    <message>
        <source>Write the lower number first.</source>
        <translation>请把较小的数写在前面。</translation>
    </message>
    <message>
        <source>%1 is a colour.</source>
        <translation>%1 是颜色。</translation>
    </message>
    <message>
        <source>Write a number here.</source>
        <translation>此处应为数字。</translation>
    </message>
    <message>
        <source>%1 is a number.</source>
        <translation>%1 是数字。</translation>
    </message>
    <message>
        <source>%1 is outside the year.</source>
        <translation>%1 不在一年之内。</translation>
    </message>
    <message>
        <source>Move the key within the year's %1 days.</source>
        <translation>请把关键帧移到一年的 %1 天之内。</translation>
    </message>
    <message>
        <source>%1 is outside the day.</source>
        <translation>%1 不在一天之内。</translation>
    </message>
    <message>
        <source>Keep within the day's length, %1.</source>
        <translation>请勿超过一天的长度 %1。</translation>
    </message>
    <message>
        <source>This key lies at the same position as key %1.</source>
        <translation>此关键帧与关键帧 %1 位置相同。</translation>
    </message>
    <message>
        <source>This key lies at the same position as key %1, when the sun rises a quarter into the day.</source>
        <translation>当太阳在一天的四分之一处升起时，此关键帧与关键帧 %1 位置相同。</translation>
    </message>
    <message>
        <source>The top, %1, is not above the bottom.</source>
        <translation>顶部 %1 没有高于底部。</translation>
    </message>
    <message>
        <source>Make it more than %1.</source>
        <translation>请使它大于 %1。</translation>
    </message>
    <message>
        <source>It has fewer than three different points.</source>
        <translation>不重合的点少于三个。</translation>
    </message>
    <message>
        <source>Move them apart.</source>
        <translation>请把它们分开。</translation>
    </message>
    <message>
        <source>The outline crosses itself: the edges from %1 and from %2 meet.</source>
        <translation>轮廓自相交：从 %1 和从 %2 出发的两条边相交。</translation>
    </message>
    <message>
        <source>List the points in order around the region.</source>
        <translation>请沿区域边界依次排列各点。</translation>
    </message>
    <message>
        <source>Air masses cannot move %1, a colour or derived value.</source>
        <translation>气团不能改变 %1，它是颜色或派生数值。</translation>
    </message>
    <message>
        <source>Use a value such as temperature, humidity or wind_speed.</source>
        <translation>请使用温度、湿度或风速等数值。</translation>
    </message>
    <message>
        <source>The months add up to %1 days.</source>
        <translation>各月合计 %1 天。</translation>
    </message>
    <message>
        <source>Keep the year to %1.</source>
        <translation>一年请勿超过 %1 天。</translation>
    </message>
    <message>
        <source>Another season also begins on day %1.</source>
        <translation>另一个季节也从第 %1 天开始。</translation>
    </message>
    <message>
        <source>Give each season a first day of its own.</source>
        <translation>请为每个季节设置不同的首日。</translation>
    </message>
    <message>
        <source>A month of %1 days does not always have that week.</source>
        <translation>只有 %1 天的月份不一定有那一周。</translation>
    </message>
    <message>
        <source>Two of up, north and east lie along the same axis.</source>
        <translation>上、北、东中有两个方向位于同一条轴上。</translation>
    </message>
    <message>
        <source>Use each of x, y and z once. Unset, they are +y, -z and +x.</source>
        <translation>x、y、z 请各用一次。未设置时为 +y、-z 和 +x。</translation>
    </message>
    <message>
        <source>It starts and ends at the same moment.</source>
        <translation>它的开始和结束是同一时刻。</translation>
    </message>
    <message>
        <source>These give a pace of %1.</source>
        <translation>由此得出的流速为 %1。</translation>
    </message>
    <message>
        <source>Choose lengths that give one from %1 to %2.</source>
        <translation>请调整时长，使流速在 %1 至 %2 之间。</translation>
    </message>
    <message>
        <source>The maximum, %1, is not above the minimum.</source>
        <translation>最大值 %1 没有大于最小值。</translation>
    </message>
    <message>
        <source>A custom value is called %1 too.</source>
        <translation>已有一个自定义数值名为 %1。</translation>
    </message>
    <message>
        <source>Rename one.</source>
        <translation>请重命名其中一个。</translation>
    </message>
    <message>
        <source>%1 is not an earlier response.</source>
        <translation>%1 不是靠前的响应。</translation>
    </message>
    <message>
        <source>Move this response after the one that it reads.</source>
        <translation>请把此响应移到它所读取的响应之后。</translation>
    </message>
    <message>
        <source>%1 is in the same layer, so never on with it.</source>
        <translation>%1 与它同层，因此不会同时出现。</translation>
    </message>
    <message>
        <source>Name a weather of another layer, or give this one its own.</source>
        <translation>请指定其他层的天气，或让此天气独占一层。</translation>
    </message>
    <message>
        <source>This makes a circle: the layer of %1 depends in turn on the layer %2.</source>
        <translation>这会形成循环：%1 所在的层又依赖于层 %2。</translation>
    </message>
    <message>
        <source>Exchange the two.</source>
        <translation>请把两者对调。</translation>
    </message>
    <message>
        <source>Custom values must come first, then parameters, and then responses.</source>
        <translation>自定义数值必须排在最前，其次是参数，最后是响应。</translation>
    </message>
    <message>
        <source>A weather with rules lasts too long beside a brief one.</source>
        <translation>某个带规则的天气比与它一起抽取的短暂天气长得太多。</translation>
    </message>
    <message>
        <source>Only a weather's effect can be a curve.</source>
        <translation>只有天气的效果可以是曲线。</translation>
    </message>
    <message>
        <source>The expression is malformed.</source>
        <translation>表达式格式有误。</translation>
    </message>
    <message>
        <source>It reads something that is worked out after it.</source>
        <translation>它读取了在它之后才算出的内容。</translation>
    </message>
    <message>
        <source>Layers wait for each other, or for themselves, through their rules.</source>
        <translation>各层通过规则互相等待，或等待自身。</translation>
    </message>
    <message>
        <source>The value is no parameter.</source>
        <translation>该数值不是参数。</translation>
    </message>
    <message>
        <source>This needs format 2, and the project says format 1.</source>
        <translation>这需要格式 2，而项目写的是格式 1。</translation>
    </message>
    <message>
        <source>Write "format": 2. To keep the spells as they are, also give each weather "loose_hours": true.</source>
        <translation>请写 "format": 2。若要保持各天气过程不变，还请为每个天气加上 "loose_hours": true。</translation>
    </message>
    <message>
        <source>Write a project, as {"format": 2}.</source>
        <translation>请写一个项目，如 {"format": 2}。</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>It is on.</source>
        <translation>它正在发生。</translation>
    </message>
    <message>
        <source>The timeline %1 keeps it off.</source>
        <translation>时间线 %1 阻止了它。</translation>
    </message>
    <message>
        <source>An override keeps it off.</source>
        <translation>一个覆盖阻止了它。</translation>
    </message>
    <message>
        <source>Its chance here is 0 at this date and hour.</source>
        <translation>在此日期和时刻，它在这里的概率为 0。</translation>
    </message>
    <message>
        <source>The parameter %1 brings its chance to 0.</source>
        <translation>参数 %1 使它的概率为 0。</translation>
    </message>
    <message>
        <source>Its condition does not hold.</source>
        <translation>它的条件不成立。</translation>
    </message>
    <message>
        <source>The temperature curves are outside the range that it needs.</source>
        <translation>温度曲线不在它所需的范围内。</translation>
    </message>
    <message>
        <source>It comes only during %1.</source>
        <translation>它只在 %1 期间出现。</translation>
    </message>
    <message>
        <source>It never comes during %1, which is on.</source>
        <translation>它从不在 %1 期间出现，而后者正在发生。</translation>
    </message>
    <message>
        <source>%1 is on, and they share a layer.</source>
        <translation>%1 正在发生，而两者同属一层。</translation>
    </message>
    <message>
        <source>Its last spell ended too lately, and it must wait %1 h more.</source>
        <translation>它的上一个天气过程刚结束不久，还须等待 %1 小时。</translation>
    </message>
    <message>
        <source>It starts only after %1.</source>
        <translation>它只在 %1 之后开始。</translation>
    </message>
    <message>
        <source>Its shortest spell does not fit in the time that its rules leave.</source>
        <translation>规则留下的时间容不下它最短的天气过程。</translation>
    </message>
    <message>
        <source>Its layer is in a dry stretch.</source>
        <translation>它所在的层正处于干期。</translation>
    </message>
    <message>
        <source>No rule stops it. Its chance is %1%, and it was not drawn.</source>
        <translation>没有规则阻止它。它的概率为 %1%，这次没有抽中。</translation>
    </message>
    <message>
        <source>The formula ends too soon.</source>
        <translation>公式不完整。</translation>
    </message>
    <message>
        <source>Write it like "min(temperature, 10) - 0.7 * wind_speed".</source>
        <translation>请写成 "min(temperature, 10) - 0.7 * wind_speed" 这样的形式。</translation>
    </message>
    <message>
        <source>There is no function %1.</source>
        <translation>没有函数 %1。</translation>
    </message>
    <message>
        <source>%1 has the wrong number of parts.</source>
        <translation>%1 的参数个数不对。</translation>
    </message>
    <message>
        <source>Write it like %1, with a point in each number.</source>
        <translation>请写成 %1 这样的形式，数字用小数点。</translation>
    </message>
    <message>
        <source>There is no parameter %1.</source>
        <translation>没有参数 %1。</translation>
    </message>
    <message>
        <source>Add it to "parameters".</source>
        <translation>请把它加入 "parameters"。</translation>
    </message>
    <message>
        <source>%1 is a parameter, which only the game and clips can set.</source>
        <translation>%1 是参数，只有游戏和片段可以设置它。</translation>
    </message>
    <message>
        <source>The curve has no keys.</source>
        <translation>曲线没有关键帧。</translation>
    </message>
    <message>
        <source>A parameter is called %1 too.</source>
        <translation>已有参数也叫 %1。</translation>
    </message>
    <message>
        <source>It has both an input and a formula.</source>
        <translation>它同时有输入和公式。</translation>
    </message>
    <message>
        <source>Move this to a clip with no storm, in a timeline with no region.</source>
        <translation>请把它移到没有区域的时间线中、没有风暴的片段里。</translation>
    </message>
    <message>
        <source>The season is the same everywhere.</source>
        <translation>季节在各处都相同。</translation>
    </message>
    <message>
        <source>A parameter is the same everywhere.</source>
        <translation>参数在各处都相同。</translation>
    </message>
    <message>
        <source>%1 is not known before the weather is drawn.</source>
        <translation>在抽取天气之前无法得知 %1。</translation>
    </message>
    <message>
        <source>Name that weather in "during", "not_during" or "after".</source>
        <translation>请在 "during"、"not_during" 或 "after" 中写出该天气。</translation>
    </message>
    <message>
        <source>Use the regions' curves, the sun, the moon, the date or a parameter.</source>
        <translation>请使用区域的曲线、太阳、月亮、日期或参数。</translation>
    </message>
    <message>
        <source>%1 is below "min_gap_hours".</source>
        <translation>%1 小于 "min_gap_hours"。</translation>
    </message>
    <message>
        <source>A weather cannot follow itself.</source>
        <translation>天气不能跟在自己之后。</translation>
    </message>
    <message>
        <source>For longer spells, raise its hours or make them loose.</source>
        <translation>若要更长的天气过程，请增加时长或改为宽松时长。</translation>
    </message>
    <message>
        <source>%1 is in "during" too.</source>
        <translation>%1 也在 "during" 中。</translation>
    </message>
    <message>
        <source>Keep the rules between two layers on one side, or move a weather to another layer.</source>
        <translation>请把两层之间的规则都写在同一边，或把一个天气移到另一层。</translation>
    </message>
    <message>
        <source>It can never start: all that it follows wait for each other.</source>
        <translation>它永远无法开始：它所跟随的天气都在互相等待。</translation>
    </message>
    <message>
        <source>Remove "after" from one of them, which can then start at any time.</source>
        <translation>请去掉其中一个的 "after"，它便可以随时开始。</translation>
    </message>
    <message>
        <source>Its spells and gaps are over %1 times as long as those of a weather that is drawn with it.</source>
        <translation>它的天气过程和间隔比与它一起抽取的某个天气长 %1 倍以上。</translation>
    </message>
    <message>
        <source>Shorten them, or move it to a layer that does not depend on the brief weather.</source>
        <translation>请缩短它们，或把它移到不依赖该短暂天气的层。</translation>
    </message>
    <message>
        <source>The name that curves, conditions, clips and the game use.</source>
        <translation>曲线、条件、片段和游戏使用的名称。</translation>
    </message>
    <message>
        <source>Its lowest value.</source>
        <translation>它的最小值。</translation>
    </message>
    <message>
        <source>Its highest value.</source>
        <translation>它的最大值。</translation>
    </message>
    <message>
        <source>Its value until the game or a timeline sets it.</source>
        <translation>在游戏或时间线设置之前它的值。</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>In place of one value: arithmetic over values, parameters and earlier responses, such as min(temperature, 10) - 0.7 * wind_speed.</source>
        <translation>代替单个数值：对数值、参数和前面的响应做运算，如 min(temperature, 10) - 0.7 * wind_speed。</translation>
    </message>
    <message>
        <source>The shortest and the longest spell.</source>
        <translation>最短和最长的天气过程。</translation>
    </message>
    <message>
        <source>Loose hours</source>
        <translation>宽松时长</translation>
    </message>
    <message>
        <source>Spells may join into longer ones or be cut short, as nature's do.</source>
        <translation>天气过程可以连成更长的天气过程，也可以被截短，就像自然界那样。</translation>
    </message>
    <message>
        <source>Whole days</source>
        <translation>整天</translation>
    </message>
    <message>
        <source>Its spells start and end when the day turns.</source>
        <translation>它的天气过程在换日时开始和结束。</translation>
    </message>
    <message>
        <source>Least gap</source>
        <translation>最短间隔</translation>
    </message>
    <message>
        <source>No two of its spells are closer than this.</source>
        <translation>它的任意两个天气过程之间都不短于此。</translation>
    </message>
    <message>
        <source>Longest gap</source>
        <translation>最长间隔</translation>
    </message>
    <message>
        <source>It never stays away for longer than this.</source>
        <translation>它不出现的时间绝不超过此值。</translation>
    </message>
    <message>
        <source>It is off wherever this condition fails, such as sun_elevation &lt; -12. It can read curves, the sun, the moon, the date and parameters. Its chance is a share of the time that the condition holds.</source>
        <translation>此条件（如 sun_elevation &lt; -12）不成立时它不会出现。条件可以读取曲线、太阳、月亮、日期和参数。它的概率是条件成立时间中的占比。</translation>
    </message>
    <message>
        <source>Not during</source>
        <translation>避开</translation>
    </message>
    <message>
        <source>It is off while any of these is on. They must be in other layers. Its chance is a share of the rest of the time.</source>
        <translation>其中任何一个发生时它不会出现。它们必须在其他层。它的概率是其余时间中的占比。</translation>
    </message>
    <message>
        <source>Only after</source>
        <translation>仅跟随</translation>
    </message>
    <message>
        <source>It starts only while one of these is on, or as one ends. Its chance is still a share of all the time.</source>
        <translation>它只在其中之一发生期间或结束时开始。它的概率仍是全部时间中的占比。</translation>
    </message>
    <message>
        <source>Day turns at</source>
        <translation>换日时刻</translation>
    </message>
    <message>
        <source>When weathers of whole days start and end, in standard time.</source>
        <translation>整天的天气开始和结束的时刻，按标准时间。</translation>
    </message>
    <message>
        <source>Hold season</source>
        <translation>固定季节</translation>
    </message>
    <message>
        <source>Holds the year's curves and the sun's path at this date, such as 12-21. The clip's fades move the season there and back.</source>
        <translation>把年曲线和太阳轨迹固定在此日期，如 12-21。片段的淡入淡出使季节移过去再移回来。</translation>
    </message>
    <message>
        <source>It is measured with the season held at this date, such as 12-21.</source>
        <translation>测量时把季节固定在此日期，如 12-21。</translation>
    </message>
    <message>
        <source>Tide range</source>
        <translation>潮差</translation>
    </message>
    <message>
        <source>From low to high water at spring tide, by the moons and the sun.</source>
        <translation>大潮时从低潮到高潮的高差，由月亮和太阳引起。</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>stops</source>
        <translation>档</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>曝光</translation>
    </message>
    <message>
        <source>Brightens or darkens the whole picture. Each stop doubles the light.</source>
        <translation>使整个画面变亮或变暗。每一档使光量加倍。</translation>
    </message>
    <message>
        <source>Sky tint</source>
        <translation>天空色调</translation>
    </message>
    <message>
        <source>Multiplies the colour of the sky.</source>
        <translation>与天空的颜色相乘。</translation>
    </message>
    <message>
        <source>Cloud colour</source>
        <translation>云的颜色</translation>
    </message>
    <message>
        <source>Multiplies the colour of the clouds.</source>
        <translation>与云的颜色相乘。</translation>
    </message>
    <message>
        <source>Moon colour</source>
        <translation>月亮颜色</translation>
    </message>
    <message>
        <source>Multiplies the colour of the moons and of their light.</source>
        <translation>与月亮及月光的颜色相乘。</translation>
    </message>
    <message>
        <source>Aurora</source>
        <translation>极光</translation>
    </message>
    <message>
        <source>How bright the aurora is. Daylight and cloud hide it.</source>
        <translation>极光的亮度。日光和云会遮住它。</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>彩虹</translation>
    </message>
    <message>
        <source>How bright the rainbow is. It needs a sun under 42° that shines on rain.</source>
        <translation>彩虹的亮度。需要低于 42° 的太阳照在雨上。</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>霜</translation>
    </message>
    <message>
        <source>Hoar frost on surfaces. It needs clear, calm, moist and freezing air.</source>
        <translation>表面的白霜。需要晴朗、无风、潮湿且低于冰点的空气。</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>光照</translation>
    </message>
    <message>
        <source>Direct sunlight</source>
        <translation>直射日照</translation>
    </message>
    <message>
        <source>The part of the sunlight that casts shadows, on a surface that faces the sun.</source>
        <translation>日照中产生阴影的部分，按正对太阳的表面计。</translation>
    </message>
    <message>
        <source>Diffuse sunlight</source>
        <translation>散射日照</translation>
    </message>
    <message>
        <source>The rest of the sunlight, which comes from the whole sky, on level ground.</source>
        <translation>日照的其余部分，来自整个天空，按水平地面计。</translation>
    </message>
    <message>
        <source>It has no layer, yet other weathers have the layer %1.</source>
        <translation>它没有指定层，而其他天气使用了层 %1。</translation>
    </message>
    <message>
        <source>Give it that layer to join them, or another to stay apart.</source>
        <translation>请为它指定该层以加入它们，或指定其他层以保持独立。</translation>
    </message>
    <message>
        <source>%1 differs only in case from the layer %2.</source>
        <translation>%1 与层 %2 仅大小写不同。</translation>
    </message>
    <message>
        <source>Spell the two alike, or give this layer another name.</source>
        <translation>请统一两者的拼写，或为此层另取名称。</translation>
    </message>
    <message>
        <source>The fades take %1 s, but the clip lasts %2 s.</source>
        <translation>淡入淡出共 %1 秒，而片段只有 %2 秒。</translation>
    </message>
    <message>
        <source>Fades lie inside the clip: lengthen it, or shorten them.</source>
        <translation>淡入淡出位于片段之内：请加长片段，或缩短它们。</translation>
    </message>
    <message>
        <source>Nothing would release a timeline that is on the calendar.</source>
        <translation>日历上的时间线不会被释放。</translation>
    </message>
    <message>
        <source>%1 is both forced and forbidden.</source>
        <translation>%1 既被强制又被禁止。</translation>
    </message>
    <message>
        <source>Remove one of the two.</source>
        <translation>请移除其中之一。</translation>
    </message>
    <message>
        <source>An eye of %1 fills the whole storm.</source>
        <translation>半径 %1 的风眼占满了整个风暴。</translation>
    </message>
    <message>
        <source>Make it less than the radius, %1.</source>
        <translation>请使它小于风暴半径 %1。</translation>
    </message>
    <message>
        <source>Only a timeline that the game starts can loop.</source>
        <translation>只有由游戏启动的时间线才能循环。</translation>
    </message>
    <message>
        <source>Only a timeline on the calendar can repeat by date.</source>
        <translation>只有日历上的时间线才能按日期重复。</translation>
    </message>
    <message>
        <source>It repeats both yearly and every few days.</source>
        <translation>它同时设置了每年重复和按天数重复。</translation>
    </message>
    <message>
        <source>%1 does not start with a year, a month and a day.</source>
        <translation>%1 不是以年、月、日开头。</translation>
    </message>
    <message>
        <source>%1 does not start with a four-digit year, so the order of its numbers is unclear.</source>
        <translation>%1 不是以四位年份开头，无法确定数字的顺序。</translation>
    </message>
    <message>
        <source>%1 ends in something that cannot be read.</source>
        <translation>%1 的结尾无法识别。</translation>
    </message>
    <message>
        <source>%1 has a time or an offset that is not hours:minutes.</source>
        <translation>%1 的时间或偏移不是“时:分”格式。</translation>
    </message>
    <message>
        <source>%1 lies past the end of the day.</source>
        <translation>%1 超出了一天的长度。</translation>
    </message>
    <message>
        <source>%1 names month %2, which does not exist.</source>
        <translation>%1 中的 %2 月不存在。</translation>
    </message>
    <message>
        <source>Level axes</source>
        <translation>关卡坐标轴</translation>
    </message>
    <message>
        <source>Level turn</source>
        <translation>关卡旋转</translation>
    </message>
    <message>
        <source>Level shift</source>
        <translation>关卡位移</translation>
    </message>
    <message>
        <source>glTF</source>
        <translation>glTF 标准</translation>
    </message>
    <message>
        <source>Unreal</source>
        <translation>Unreal 引擎</translation>
    </message>
    <message>
        <source>Unity</source>
        <translation>Unity 引擎</translation>
    </message>
    <message>
        <source>The engine that exported the level. Automatic is the one whose axes the project has; glTF is metres, with -Z to the north.</source>
        <translation>导出关卡的引擎。“自动”指与项目坐标轴一致的引擎；glTF 以米为单位，-Z 朝北。</translation>
    </message>
    <message>
        <source>Clockwise from above, about the level's own origin.</source>
        <translation>绕关卡自身的原点旋转，俯视时为顺时针。</translation>
    </message>
    <message>
        <source>Where the level's own origin lies, in the engine's coordinates.</source>
        <translation>关卡自身的原点在引擎坐标中的位置。</translation>
    </message>
    <message>
        <source>Sorts as</source>
        <translation>排序名</translation>
    </message>
    <message>
        <source>The id from before a rename, kept so that the same region lies on top where priorities are equal. Leave it empty to use the id.</source>
        <translation>改名前的标识符，保留它可使优先级相同时位于上层的区域不变。留空则使用标识符。</translation>
    </message>
    <message>
        <source>The id from before a rename, kept so that the clips draw the same random amounts. Leave it empty to use the id.</source>
        <translation>改名前的标识符，保留它可使各片段抽取相同的随机数值。留空则使用标识符。</translation>
    </message>
    <message>
        <source>The id from before a rename, kept so that the value drifts as it did. Leave it empty to use the id.</source>
        <translation>改名前的标识符，保留它可使该数值的漂移不变。留空则使用标识符。</translation>
    </message>
    <message>
        <source>A link by this name leads to a file that is not there.</source>
        <translation>同名的链接指向一个不存在的文件。</translation>
    </message>
    <message>
        <source>A project by this name exists already, and was left as it is.</source>
        <translation>已有同名的项目，它保持原样。</translation>
    </message>
    <message>
        <source>A file by this name exists that is no earlier output of this kind, and was left as it is.</source>
        <translation>已有同名的文件，但它不是先前的同类输出，因此保持原样。</translation>
    </message>
    <message>
        <source>Choose another name, or move that file away.</source>
        <translation>请换一个名称，或先把该文件移走。</translation>
    </message>
    <message>
        <source>%1 has another format's ending.</source>
        <translation>%1 的扩展名属于另一种格式。</translation>
    </message>
    <message>
        <source>End the name with %1.</source>
        <translation>请让名称以 %1 结尾。</translation>
    </message>
    <message>
        <source>The file has git's conflict markers in it, from a merge of its lines.</source>
        <translation>文件中含有 git 按行合并时留下的冲突标记。</translation>
    </message>
    <message>
        <source>This is only Git LFS's pointer to the file, which has not been fetched.</source>
        <translation>这只是 Git LFS 的指针，文件本身尚未取回。</translation>
    </message>
    <message>
        <source>%1 runs from %2 to %3, so it is never %4.</source>
        <translation>%1 的范围是 %2 到 %3，不可能是 %4。</translation>
    </message>
    <message>
        <source>Use a number in that range.</source>
        <translation>请使用该范围内的数。</translation>
    </message>
    <message>
        <source>A number is out of range</source>
        <translation>有数值超出范围</translation>
    </message>
    <message>
        <source>Unpacked, it is larger than %1 MB.</source>
        <translation>解压后大于 %1 MB。</translation>
    </message>
    <message>
        <source>The gzip file is damaged or cut short.</source>
        <translation>gzip 文件已损坏或不完整。</translation>
    </message>
    <message>
        <source>Download it again.</source>
        <translation>请重新下载。</translation>
    </message>
    <message>
        <source>There is no encoding %1.</source>
        <translation>没有编码 %1。</translation>
    </message>
    <message>
        <source>Name one such as Shift_JIS.</source>
        <translation>请指定一种编码，如 Shift_JIS。</translation>
    </message>
    <message>
        <source>The text is not in the encoding %1.</source>
        <translation>文本不是 %1 编码。</translation>
    </message>
    <message>
        <source>Choose another.</source>
        <translation>请另选一种。</translation>
    </message>
    <message>
        <source>It is like itself: %1.</source>
        <translation>它沿用了自身：%1。</translation>
    </message>
    <message>
        <source>Give one of these regions a climate of its own.</source>
        <translation>请让其中一个区域拥有自己的气候。</translation>
    </message>
    <message>
        <source>More than %1 regions in a row are each like the next.</source>
        <translation>连续超过 %1 个区域各自沿用下一个区域。</translation>
    </message>
    <message>
        <source>Name the last of them here.</source>
        <translation>请在此直接填写最后一个区域。</translation>
    </message>
    <message>
        <source>The picture %1 has not been read.</source>
        <translation>图片 %1 尚未读取。</translation>
    </message>
    <message>
        <source>Open the project from its file.</source>
        <translation>请从文件打开项目。</translation>
    </message>
    <message>
        <source>It is %1 by %2 pixels, and no side may be longer than %3.</source>
        <translation>它是 %1×%2 像素，而任何一边都不能超过 %3。</translation>
    </message>
    <message>
        <source>Export it smaller.</source>
        <translation>请导出较小的尺寸。</translation>
    </message>
    <message>
        <source>It is not a picture, or it is damaged.</source>
        <translation>它不是图片，或已损坏。</translation>
    </message>
    <message>
        <source>Export it again, as a PNG file.</source>
        <translation>请重新导出为 PNG 文件。</translation>
    </message>
    <message>
        <source>It is in colour, and a heightmap is grey.</source>
        <translation>它是彩色的，而高度图应为灰度。</translation>
    </message>
    <message>
        <source>Export the heights as a 16-bit greyscale PNG file.</source>
        <translation>请将高度导出为 16 位灰度 PNG 文件。</translation>
    </message>
    <message>
        <source>Its %1 bytes are not whole rows of %2 16-bit heights.</source>
        <translation>它的 %1 个字节不能分成每行 %2 个 16 位高度的整行。</translation>
    </message>
    <message>
        <source>Its %1 bytes are not a square of 16-bit heights.</source>
        <translation>它的 %1 个字节不是由 16 位高度组成的正方形。</translation>
    </message>
    <message>
        <source>Give the heights in each row as "columns".</source>
        <translation>请用 "columns" 给出每行的高度个数。</translation>
    </message>
    <message>
        <source>It is less than two pixels on a side.</source>
        <translation>它有一边不足两个像素。</translation>
    </message>
    <message>
        <source>Export it larger.</source>
        <translation>请导出较大的尺寸。</translation>
    </message>
    <message>
        <source>Its heights are noise in this byte order, and smooth in the other.</source>
        <translation>按这种字节序它的高度是噪声，按另一种则是平滑的。</translation>
    </message>
    <message>
        <source>Change "big_endian".</source>
        <translation>请更改 "big_endian"。</translation>
    </message>
    <message>
        <source>It is not a plain file.</source>
        <translation>它不是普通文件。</translation>
    </message>
    <message>
        <source>Name a picture.</source>
        <translation>请指定一张图片。</translation>
    </message>
    <message>
        <source>The picture %1 cannot be used. %2</source>
        <translation>无法使用图片 %1。%2</translation>
    </message>
    <message>
        <source>The picture %1 has no %2.</source>
        <translation>图片 %1 中没有 %2。</translation>
    </message>
    <message>
        <source>Paint it again.</source>
        <translation>请重新绘制。</translation>
    </message>
    <message>
        <source>A number is not a colour.</source>
        <translation>数字不是颜色。</translation>
    </message>
    <message>
        <source>Write the colour as "#rrggbb".</source>
        <translation>请将颜色写成 "#rrggbb"。</translation>
    </message>
    <message>
        <source>The picture %1 of %2 could not be saved. %3</source>
        <translation>无法保存 %2 的图片 %1。%3</translation>
    </message>
    <message>
        <source>Its pictures are not beside it, so those beside %1 were used.</source>
        <translation>它旁边没有所需的图片，因此使用了 %1 旁边的图片。</translation>
    </message>
    <message>
        <source>To see a change within a picture, compare two whole folders.</source>
        <translation>要查看图片内部的变化，请比较两个完整的文件夹。</translation>
    </message>
    <message>
        <source>Paint it again, or choose one of its colours: %1.</source>
        <translation>请重新绘制，或从它的颜色中选择：%1。</translation>
    </message>
    <message>
        <source>These bytes are cut short, damaged or not a server's changes.</source>
        <translation>这些字节不完整、已损坏，或不是服务器的变更。</translation>
    </message>
    <message>
        <source>Ask the server for its changes again.</source>
        <translation>请重新向服务器请求变更。</translation>
    </message>
    <message>
        <source>The server has another pack, or another version of the climate model.</source>
        <translation>服务器使用了另一个数据包，或另一版本的气候模型。</translation>
    </message>
    <message>
        <source>Give the server and the client the same pack and the same runtime.</source>
        <translation>请让服务器与客户端使用相同的数据包和运行时。</translation>
    </message>
    <message>
        <source>This is a ZIP archive or a spreadsheet.</source>
        <translation>这是 ZIP 压缩包或电子表格。</translation>
    </message>
    <message>
        <source>Unpack it, or save the sheet as CSV.</source>
        <translation>请先解压，或将工作表另存为 CSV。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件是空的。</translation>
    </message>
    <message>
        <source>This file holds no climate to give to a region.</source>
        <translation>此文件没有可赋予区域的气候。</translation>
    </message>
    <message>
        <source>Add it to the project instead.</source>
        <translation>请改为将它添加到项目中。</translation>
    </message>
    <message>
        <source>This file has no columns to name.</source>
        <translation>此文件没有可指定的列。</translation>
    </message>
    <message>
        <source>Two of the exports go to this file.</source>
        <translation>有两项导出写入同一个文件。</translation>
    </message>
    <message>
        <source>Give each a name of its own.</source>
        <translation>请为每一项使用不同的名称。</translation>
    </message>
    <message>
        <source>The two ends of this range are the wrong way round, so it never holds.</source>
        <translation>此范围的两端写反了，因此永远不会成立。</translation>
    </message>
    <message>
        <source>Jan</source>
        <translation>一月</translation>
    </message>
    <message>
        <source>Feb</source>
        <translation>二月</translation>
    </message>
    <message>
        <source>Mar</source>
        <translation>三月</translation>
    </message>
    <message>
        <source>Apr</source>
        <translation>四月</translation>
    </message>
    <message>
        <source>Jun</source>
        <translation>六月</translation>
    </message>
    <message>
        <source>Jul</source>
        <translation>七月</translation>
    </message>
    <message>
        <source>Aug</source>
        <translation>八月</translation>
    </message>
    <message>
        <source>Sep</source>
        <translation>九月</translation>
    </message>
    <message>
        <source>Oct</source>
        <translation>十月</translation>
    </message>
    <message>
        <source>Nov</source>
        <translation>十一月</translation>
    </message>
    <message>
        <source>Dec</source>
        <translation>十二月</translation>
    </message>
    <message>
        <source>Check the file's units, and the plugin that read it.</source>
        <translation>请检查文件的单位，以及读取它的插件。</translation>
    </message>
    <message>
        <source>The figure for %1 is impossible in %2.</source>
        <translation>%2的%1数值不可能出现。</translation>
    </message>
    <message>
        <source>The spread, the sunshine, a spell's length or a wet day's threshold is impossible.</source>
        <translation>气温离散度、日照、连续天数或降水日阈值不可能出现。</translation>
    </message>
    <message>
        <source>There is little or no %1 for %2.</source>
        <translation>%2 的%1数据很少或没有。</translation>
    </message>
    <message>
        <source>It is left out.</source>
        <translation>已略去。</translation>
    </message>
    <message>
        <source>It is filled in from the months around.</source>
        <translation>已根据前后月份补齐。</translation>
    </message>
    <message>
        <source>The climate gets no rain or snow: add them yourself.</source>
        <translation>这个气候不会有雨雪，请自行添加。</translation>
    </message>
    <message>
        <source>The file has no precipitation that can be used.</source>
        <translation>文件中没有可用的降水数据。</translation>
    </message>
    <message>
        <source>The precipitation is zero all year, which is taken to mean that it was not recorded.</source>
        <translation>全年降水量均为零，视为没有记录。</translation>
    </message>
    <message>
        <source>%1 mm of precipitation a year is implausible.</source>
        <translation>年降水量 %1 毫米不合常理。</translation>
    </message>
    <message>
        <source>Check the unit, and how missing values are written.</source>
        <translation>请检查单位以及缺测值的写法。</translation>
    </message>
    <message>
        <source>Neither the temperature nor the precipitation covers a year.</source>
        <translation>气温和降水都没有覆盖一整年。</translation>
    </message>
    <message>
        <source>Give a record that has one of them for nine of the twelve months.</source>
        <translation>请提供其中至少一项覆盖十二个月中九个月的记录。</translation>
    </message>
    <message>
        <source>the length of wet spells</source>
        <translation>连续降水的天数</translation>
    </message>
    <message>
        <source>Estimated, not measured: %1.</source>
        <translation>以下为估计值，并非实测：%1。</translation>
    </message>
    <message>
        <source>%1 is neither a command nor a file.</source>
        <translation>%1 既不是命令也不是文件。</translation>
    </message>
    <message>
        <source>A file comes before the command.</source>
        <translation>文件写在了命令之前。</translation>
    </message>
    <message>
        <source>Write the command first.</source>
        <translation>请先写命令。</translation>
    </message>
    <message>
        <source>See: almanac --help</source>
        <translation>请参阅：almanac --help</translation>
    </message>
    <message>
        <source>See: almanac %1 --help</source>
        <translation>请参阅：almanac %1 --help</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
    <message>
        <source>Close other programs, or ask for less.</source>
        <translation>请关闭其他程序，或减少请求的量。</translation>
    </message>
    <message>
        <source>The project has no export settings.</source>
        <translation>项目没有导出设置。</translation>
    </message>
    <message>
        <source>Name the file to write with -o.</source>
        <translation>请用 -o 指定要写入的文件。</translation>
    </message>
    <message>
        <source>A project is needed.</source>
        <translation>需要一个项目。</translation>
    </message>
    <message>
        <source>Write: almanac export FILE -o OUT</source>
        <translation>请写成：almanac export FILE -o OUT</translation>
    </message>
    <message>
        <source>The search would end before it starts.</source>
        <translation>搜索的终点早于起点。</translation>
    </message>
    <message>
        <source>Give it a later end.</source>
        <translation>请指定更晚的终点。</translation>
    </message>
    <message>
        <source>None of %1 seeds meets the condition from %2 to %3.</source>
        <translation>在 %2 至 %3 之间，%1 个种子中没有一个满足条件。</translation>
    </message>
    <message>
        <source>No moment meets the condition from %1 to %2.</source>
        <translation>在 %1 至 %2 之间，没有任何时刻满足条件。</translation>
    </message>
    <message>
        <source>Loosen it, or search further.</source>
        <translation>请放宽条件，或扩大搜索范围。</translation>
    </message>
    <message>
        <source>%1 is not FIELD=HEADER[:UNIT].</source>
        <translation>%1 不是 FIELD=HEADER[:UNIT] 的形式。</translation>
    </message>
    <message>
        <source>Write it like precipitation=RH:0.1mm.</source>
        <translation>请仿照 precipitation=RH:0.1mm 书写。</translation>
    </message>
    <message>
        <source>%1 is not KEY=VALUE.</source>
        <translation>%1 不是 KEY=VALUE 的形式。</translation>
    </message>
    <message>
        <source>Write it like dates=day-first.</source>
        <translation>请仿照 dates=day-first 书写。</translation>
    </message>
    <message>
        <source>Add --column temperature=HEADER[:UNIT] (or low= and high=), or --column temperature=none if it is none of them.</source>
        <translation>请添加 --column temperature=HEADER[:UNIT]（或 low= 和 high=）；若都不是，请添加 --column temperature=none。</translation>
    </message>
    <message>
        <source>Add --column %1=HEADER[:UNIT], or --column %1=none if it is none of them.</source>
        <translation>请添加 --column %1=HEADER[:UNIT]；若都不是，请添加 --column %1=none。</translation>
    </message>
    <message>
        <source>Add %1N.</source>
        <translation>请添加 %1N。</translation>
    </message>
    <message>
        <source>Add %1NAME, with one of: %2…</source>
        <translation>请添加 %1NAME，取以下之一：%2…</translation>
    </message>
    <message>
        <source>Add %1NAME, with one of: %2.</source>
        <translation>请添加 %1NAME，取以下之一：%2。</translation>
    </message>
    <message>
        <source>%1 %2 does not answer that.</source>
        <translation>%1 %2 不是有效的回答。</translation>
    </message>
    <message>
        <source>The common ancestors conflict in too many ways.</source>
        <translation>共同祖先之间的冲突太多。</translation>
    </message>
    <message>
        <source>Merge the branches one at a time.</source>
        <translation>请逐个合并分支。</translation>
    </message>
    <message>
        <source>%1 The same merge, with their side of each conflict, is in %2.</source>
        <translation>%1 每处冲突都采用对方版本的合并结果在 %2 中。</translation>
    </message>
    <message>
        <source>A template and an output file are needed.</source>
        <translation>需要一个模板和一个输出文件。</translation>
    </message>
    <message>
        <source>Write: almanac new TEMPLATE -o FILE. For the templates: almanac new --list</source>
        <translation>请写成：almanac new TEMPLATE -o FILE。查看模板：almanac new --list</translation>
    </message>
    <message>
        <source>There is no template %1.</source>
        <translation>不存在模板 %1。</translation>
    </message>
    <message>
        <source>Write a whole number from 1 to %1.</source>
        <translation>请写 1 至 %1 之间的整数。</translation>
    </message>
    <message>
        <source>%1 is not %2.</source>
        <translation>%1 不是 %2 的形式。</translation>
    </message>
    <message>
        <source>Write that many numbers, with commas between them and points for decimals.</source>
        <translation>请写出相应个数的数字，以逗号分隔，并使用小数点。</translation>
    </message>
    <message>
        <source>That position is too far from the site.</source>
        <translation>该位置离站点太远。</translation>
    </message>
    <message>
        <source>Keep within %1 m.</source>
        <translation>请勿超过 %1 米。</translation>
    </message>
    <message>
        <source>%1 is not a seed.</source>
        <translation>%1 不是有效的种子。</translation>
    </message>
    <message>
        <source>Write a whole number from 0 to 18446744073709551615.</source>
        <translation>请写 0 至 18446744073709551615 之间的整数。</translation>
    </message>
    <message>
        <source>%1 is no time at all.</source>
        <translation>%1 的时长为零。</translation>
    </message>
    <message>
        <source>Give a step such as 1h.</source>
        <translation>请指定步长，如 1h。</translation>
    </message>
    <message>
        <source>%1 To replace it, add --force.</source>
        <translation>%1 若要替换它，请添加 --force。</translation>
    </message>
    <message>
        <source>%1 is not a size that can be drawn.</source>
        <translation>%1 不是可以绘制的尺寸。</translation>
    </message>
    <message>
        <source>Write it like 1280x720, with each side from %1 to %2.</source>
        <translation>请仿照 1280x720 书写，每边在 %1 至 %2 之间。</translation>
    </message>
    <message>
        <source>A pitch of %1 is out of range.</source>
        <translation>俯仰角 %1 超出范围。</translation>
    </message>
    <message>
        <source>Give degrees from -90 (down) to 90 (up).</source>
        <translation>请输入 -90（向下）至 90（向上）之间的度数。</translation>
    </message>
    <message>
        <source>There is no bookmark %1.</source>
        <translation>不存在书签 %1。</translation>
    </message>
    <message>
        <source>Add one in the editor and render the project: a pack holds none.</source>
        <translation>请在编辑器中添加书签并渲染项目：数据包不含书签。</translation>
    </message>
    <message>
        <source>Give a latitude from -90 to 90, a longitude from -360 to 360, and a zoom from %1 to %2.</source>
        <translation>请输入 -90 至 90 的纬度、-360 至 360 的经度，以及 %1 至 %2 的缩放。</translation>
    </message>
    <message>
        <source>The globe takes no --camera, --bookmark, --sun-path or --regions.</source>
        <translation>星球视图不接受 --camera、--bookmark、--sun-path 或 --regions。</translation>
    </message>
    <message>
        <source>Leave them out, and place its camera with --over.</source>
        <translation>请去掉它们，并用 --over 放置相机。</translation>
    </message>
    <message>
        <source>Only the globe takes --over, --graticule, --circles, --subsolar and --no-pins.</source>
        <translation>只有星球视图接受 --over、--graticule、--circles、--subsolar 和 --no-pins。</translation>
    </message>
    <message>
        <source>Give --view globe.</source>
        <translation>请指定 --view globe。</translation>
    </message>
    <message>
        <source>Only the sea view shows this.</source>
        <translation>只有海面视图才显示此项。</translation>
    </message>
    <message>
        <source>Add --view sea.</source>
        <translation>请添加 --view sea。</translation>
    </message>
    <message>
        <source>This project has no water.</source>
        <translation>此项目没有水域。</translation>
    </message>
    <message>
        <source>Add an ocean, a lake or a river.</source>
        <translation>请添加海洋、湖泊或河流。</translation>
    </message>
    <message>
        <source>%1 is too long for one frame.</source>
        <translation>%1 对一帧来说太长。</translation>
    </message>
    <message>
        <source>Give a shorter step, or a lower --fps.</source>
        <translation>请缩短步长，或降低 --fps。</translation>
    </message>
    <message>
        <source>The picture could not be made.</source>
        <translation>无法生成图片。</translation>
    </message>
    <message>
        <source>%1 is not after the first frame.</source>
        <translation>%1 不在第一帧之后。</translation>
    </message>
    <message>
        <source>Give a later time, or an earlier --time.</source>
        <translation>请给出更晚的时间，或更早的 --time。</translation>
    </message>
    <message>
        <source>A film or a sequence needs a length.</source>
        <translation>影片或序列需要一个长度。</translation>
    </message>
    <message>
        <source>Give --frames, --to or --lapse, or write one picture as PNG.</source>
        <translation>请给出 --frames、--to 或 --lapse，或将单张图片写为 PNG。</translation>
    </message>
    <message>
        <source>A sequence has at most %1 pictures.</source>
        <translation>一个序列最多有 %1 张图片。</translation>
    </message>
    <message>
        <source>Ask for fewer, or end the name with ".mp4" for a film.</source>
        <translation>请减少张数，或让文件名以“.mp4”结尾以制作影片。</translation>
    </message>
    <message>
        <source>Players need even sides, so the film is %1x%2.</source>
        <translation>播放器要求边长为偶数，因此影片为 %1x%2。</translation>
    </message>
    <message>
        <source>The film would have over %1 frames.</source>
        <translation>影片将超过 %1 帧。</translation>
    </message>
    <message>
        <source>Film a shorter span, or speed it up.</source>
        <translation>请缩短拍摄的时段，或加快速度。</translation>
    </message>
    <message>
        <source>Too much time would pass in each frame.</source>
        <translation>每一帧经过的时间过长。</translation>
    </message>
    <message>
        <source>Film a shorter span, or make the film longer.</source>
        <translation>请缩短拍摄的时段，或加长影片。</translation>
    </message>
    <message>
        <source>Choose a smaller size.</source>
        <translation>请选择更小的尺寸。</translation>
    </message>
    <message>
        <source>%1 does not start: %2.</source>
        <translation>%1 无法启动：%2。</translation>
    </message>
    <message>
        <source>If Almanac has been updated or moved, start it again.</source>
        <translation>如果 Almanac 已更新或被移动，请重新启动它。</translation>
    </message>
    <message>
        <source>The drawing broke off.</source>
        <translation>绘制中断了。</translation>
    </message>
    <message>
        <source>The machine or its graphics card may be short of memory: choose a smaller size.</source>
        <translation>内存或显存可能不足：请选择更小的尺寸。</translation>
    </message>
    <message>
        <source>A film needs the program ffmpeg, which was not found.</source>
        <translation>制作影片需要 ffmpeg 程序，但没有找到它。</translation>
    </message>
    <message>
        <source>Install it with "winget install Gyan.FFmpeg" on Windows, "brew install ffmpeg" on macOS, or "sudo apt install ffmpeg" on Debian and Ubuntu. Or get it from ffmpeg.org, and put it on the PATH or beside Almanac's program.</source>
        <translation>在 Windows 上可用“winget install Gyan.FFmpeg”安装，在 macOS 上可用“brew install ffmpeg”，在 Debian 和 Ubuntu 上可用“sudo apt install ffmpeg”。也可以从 ffmpeg.org 获取，再将它放到 PATH 中或 Almanac 程序旁边。</translation>
    </message>
    <message>
        <source>The work was stopped before it was done.</source>
        <translation>工作在完成前被停止。</translation>
    </message>
    <message>
        <source>ffmpeg did nothing for %1 s, and was stopped.</source>
        <translation>ffmpeg 有 %1 秒毫无动静，已被停止。</translation>
    </message>
    <message>
        <source>Nothing was changed. Check that ffmpeg works, or install it again.</source>
        <translation>未作任何更改。请检查 ffmpeg 能否正常运行，或重新安装它。</translation>
    </message>
    <message>
        <source>%1 crashed or was killed.</source>
        <translation>%1 崩溃或被终止了。</translation>
    </message>
    <message>
        <source>Nothing was changed. If memory ran out, choose a smaller size.</source>
        <translation>未作任何更改。如果是内存耗尽，请选择更小的尺寸。</translation>
    </message>
    <message>
        <source>%1 stopped with status %2.</source>
        <translation>%1 已停止，状态码为 %2。</translation>
    </message>
    <message>
        <source>%1 stopped, and said: "%2".</source>
        <translation>%1 已停止，并报告：“%2”。</translation>
    </message>
    <message>
        <source>Cannot write the file: it is read-only.</source>
        <translation>无法写入文件：它是只读的。</translation>
    </message>
    <message>
        <source>Nothing was changed. Check it out of version control, or choose another name.</source>
        <translation>未作任何更改。请从版本控制中签出它，或另选一个名称。</translation>
    </message>
    <message>
        <source>Players cannot play a film of %1x%2.</source>
        <translation>播放器无法播放 %1x%2 的影片。</translation>
    </message>
    <message>
        <source>Keep each side to %1 pixels.</source>
        <translation>每边请勿超过 %1 像素。</translation>
    </message>
    <message>
        <source>Browsers play no GIF at over %1 frames a second.</source>
        <translation>浏览器无法以每秒 %1 帧以上的速度播放 GIF。</translation>
    </message>
    <message>
        <source>Choose fewer, or make an MP4 or a WebM.</source>
        <translation>请降低帧率，或制作 MP4 或 WebM。</translation>
    </message>
    <message>
        <source>ffmpeg ended without writing a whole film.</source>
        <translation>ffmpeg 未写出完整的影片就结束了。</translation>
    </message>
    <message>
        <source>%1 lacks the encoder %2, which this format needs.</source>
        <translation>%1 缺少此格式所需的编码器 %2。</translation>
    </message>
    <message>
        <source>Install a full build of ffmpeg, or choose another format.</source>
        <translation>请安装完整版的 ffmpeg，或另选一种格式。</translation>
    </message>
    <message>
        <source>This graphics card cannot draw a picture of %1x%2.</source>
        <translation>此显卡无法绘制 %1x%2 的图片。</translation>
    </message>
    <message>
        <source>There is no column %1.</source>
        <translation>不存在列 %1。</translation>
    </message>
    <message>
        <source>%1 is before --from.</source>
        <translation>%1 早于 --from。</translation>
    </message>
    <message>
        <source>Give a later time.</source>
        <translation>请指定更晚的时间。</translation>
    </message>
    <message>
        <source>Give a later date.</source>
        <translation>请指定更晚的日期。</translation>
    </message>
    <message>
        <source>The editor and "render" need a display, and Qt reports: %1.</source>
        <translation>编辑器和 "render" 需要显示器，Qt 报告：%1。</translation>
    </message>
    <message>
        <source>Run this on a desktop or under xvfb-run. The other commands need no display: see --help.</source>
        <translation>请在桌面环境或 xvfb-run 下运行。其他命令不需要显示器：请参阅 --help。</translation>
    </message>
    <message>
        <source>Cannot write to standard output: %1.</source>
        <translation>无法写入标准输出：%1。</translation>
    </message>
    <message>
        <source>The results are incomplete: check the disk or the program that reads them.</source>
        <translation>结果不完整：请检查磁盘或读取结果的程序。</translation>
    </message>
    <message>
        <source>The pack would be larger than the %1 MB that games load.</source>
        <translation>数据包将超过游戏可加载的 %1 MB。</translation>
    </message>
    <message>
        <source>Remove some keys, or give more regions the very same climate.</source>
        <translation>请删除一些关键帧，或让更多区域使用完全相同的气候。</translation>
    </message>
    <message>
        <source>temperature</source>
        <translation>气温</translation>
    </message>
    <message>
        <source>daily low</source>
        <translation>日最低气温</translation>
    </message>
    <message>
        <source>daily high</source>
        <translation>日最高气温</translation>
    </message>
    <message>
        <source>humidity</source>
        <translation>湿度</translation>
    </message>
    <message>
        <source>cloud</source>
        <translation>云量</translation>
    </message>
    <message>
        <source>wind speed</source>
        <translation>风速</translation>
    </message>
    <message>
        <source>wind direction</source>
        <translation>风向</translation>
    </message>
    <message>
        <source>fog</source>
        <translation>雾</translation>
    </message>
    <message>
        <source>mist</source>
        <translation>轻雾</translation>
    </message>
    <message>
        <source>thunder</source>
        <translation>雷暴</translation>
    </message>
    <message>
        <source>Write month and day, such as "01-15" or "01-15T06:30".</source>
        <translation>请写出月和日，例如 "01-15" 或 "01-15T06:30"。</translation>
    </message>
    <message>
        <source>Write the month first, from 01 to %1.</source>
        <translation>请先写月份，范围为 01 至 %1。</translation>
    </message>
    <message>
        <source>Use a day from 01 to %1.</source>
        <translation>请使用 01 至 %1 之间的日期。</translation>
    </message>
    <message>
        <source>Write one such as "15:00", "noon", "sunset" or "sunrise+00:30".</source>
        <translation>请写成 "15:00", "noon", "sunset" 或 "sunrise+00:30" 这样的形式。</translation>
    </message>
    <message>
        <source>Write a number without quotes, or a colour as "#rrggbb".</source>
        <translation>请写不带引号的数字，或写成 "#rrggbb" 形式的颜色。</translation>
    </message>
    <message>
        <source>This is not valid JSON (%1).</source>
        <translation>这不是有效的 JSON (%1)。</translation>
    </message>
    <message>
        <source>This is not valid JSON (%1), near: %2 .</source>
        <translation>这不是有效的 JSON (%1)，位于 %2 附近。</translation>
    </message>
    <message>
        <source>Look for a missing or extra comma, quote or bracket here or just before, and keep the file in UTF-8.</source>
        <translation>请在此处或稍前处查找缺少或多余的逗号、引号或括号，并保持文件为 UTF-8 编码。</translation>
    </message>
    <message>
        <source>Make "almanac merge" git's merge driver, as "almanac merge --help" shows, and then run "git checkout --merge" on this file.</source>
        <translation>请按 "almanac merge --help" 的说明把 "almanac merge" 设为 git 的合并驱动，再对此文件运行 "git checkout --merge"。</translation>
    </message>
    <message>
        <source>a zero byte</source>
        <translation>含有零字节</translation>
    </message>
    <message>
        <source>Write a list, as [...].</source>
        <translation>请写成列表，如 [...]。</translation>
    </message>
    <message>
        <source>Write an object, as {"name": ...}.</source>
        <translation>请写成对象，如 {"name": ...}。</translation>
    </message>
    <message>
        <source>The key "format" is missing.</source>
        <translation>缺少键 "format"。</translation>
    </message>
    <message>
        <source>If this is an Almanac project, add "format": %1.</source>
        <translation>如果这是 Almanac 项目，请添加 "format": %1。</translation>
    </message>
    <message>
        <source>Write an operation, such as {"set": 1}.</source>
        <translation>请写一个运算，例如 {"set": 1}。</translation>
    </message>
    <message>
        <source>Write an object, as {...}.</source>
        <translation>请写成对象，如 {...}。</translation>
    </message>
    <message>
        <source>Write a number, a colour, or keys as {"year": [...], "day": [...]}.</source>
        <translation>请写数字、颜色，或 {"year": [...], "day": [...]} 形式的关键帧。</translation>
    </message>
    <message>
        <source>Write one shape, such as {"sphere": {"center": [0, 0, 0], "radius": 100}}.</source>
        <translation>请写一个形状，例如 {"sphere": {"center": [0, 0, 0], "radius": 100}}。</translation>
    </message>
    <message>
        <source>Write three numbers, as [x, y, z].</source>
        <translation>请写三个数字，如 [x, y, z]。</translation>
    </message>
    <message>
        <source>Write a number, or a range as [low, high].</source>
        <translation>请写一个数字，或 [low, high] 形式的范围。</translation>
    </message>
    <message>
        <source>Write a number, or a colour as "#rrggbb".</source>
        <translation>请写一个数字，或 "#rrggbb" 形式的颜色。</translation>
    </message>
    <message>
        <source>Write a list of names, as ["a", "b"].</source>
        <translation>请写名称列表，如 ["a", "b"]。</translation>
    </message>
    <message>
        <source>Write a time in quotes, such as "15:00".</source>
        <translation>请写带引号的时刻，例如 "15:00"。</translation>
    </message>
    <message>
        <source>Write a date in quotes, such as "01-15".</source>
        <translation>请写带引号的日期，例如 "01-15"。</translation>
    </message>
    <message>
        <source>Write a key, as [position, value], [position, value, "linear"] or [position, value, "free", slope in, slope out].</source>
        <translation>请写关键帧，如 [position, value]、[position, value, "linear"] 或 [position, value, "free", slope in, slope out]。</translation>
    </message>
    <message>
        <source>Write the two level coordinates, as [x, z].</source>
        <translation>请写两个水平坐标，如 [x, z]。</translation>
    </message>
    <message>
        <source>Write a list of keys, each as [position, value].</source>
        <translation>请写关键帧列表，每项形如 [position, value]。</translation>
    </message>
    <message>
        <source>Both renamed it: ours to %1, and theirs to %2.</source>
        <translation>双方都重命名了它：我方改为 %1，对方改为 %2。</translation>
    </message>
    <message>
        <source>Theirs was kept.</source>
        <translation>已保留对方的版本。</translation>
    </message>
    <message>
        <source>Ours was kept.</source>
        <translation>已保留我方的版本。</translation>
    </message>
    <message>
        <source>Each side has an item of its own called %1; ours is now %2.</source>
        <translation>双方各有一个名为 %1 的项；我方的现已改为 %2。</translation>
    </message>
    <message>
        <source>Each side has an item of its own called %1; theirs is now %2.</source>
        <translation>双方各有一个名为 %1 的项；对方的现已改为 %2。</translation>
    </message>
    <message>
        <source>If they are meant as one, remove the other.</source>
        <translation>如果它们本应是同一个，请删除另一个。</translation>
    </message>
    <message>
        <source>%1 added or removed the year track, which changes what the day track means, and %2 set the day track.</source>
        <translation>%1添加或删除了年曲线，这会改变日曲线的含义，而%2设置了日曲线。</translation>
    </message>
    <message>
        <source>%1 rescaled the day track, and %2 set a key on the old scale.</source>
        <translation>%1缩放了日曲线，而%2按旧比例设置了关键帧。</translation>
    </message>
    <message>
        <source>%1 changed its clock, and %2 set times on the old one.</source>
        <translation>%1更改了它的时钟，而%2按旧时钟设置了时间。</translation>
    </message>
    <message>
        <source>%1 moved its start, and %2 set clips' times from the old one.</source>
        <translation>%1移动了它的起点，而%2按旧起点设置了片段的时间。</translation>
    </message>
    <message>
        <source>%1 changed clips that nothing tells apart, and %2 set something in one of them.</source>
        <translation>%1更改了无法区分的几个片段，而%2修改了其中之一。</translation>
    </message>
    <message>
        <source>%1 split a clip, and %2 set something for the whole of it.</source>
        <translation>%1拆分了一个片段，而%2对整个片段做了设置。</translation>
    </message>
    <message>
        <source>%1 changed the weather that a clip forces, and %2 set its intensity.</source>
        <translation>%1更改了片段强制的天气，而%2设置了它的强度。</translation>
    </message>
    <message>
        <source>%1 changed what it reads, and %2 set keys for the old input.</source>
        <translation>%1更改了它的输入，而%2按旧输入设置了关键帧。</translation>
    </message>
    <message>
        <source>%1 changed what it measures, and %2 set bounds for the old figure.</source>
        <translation>%1更改了它测量的内容，而%2按旧指标设置了上下限。</translation>
    </message>
    <message>
        <source>%1 changed its kind, and %2 set something for the old kind.</source>
        <translation>%1更改了它的类型，而%2按旧类型做了设置。</translation>
    </message>
    <message>
        <source>%1 changed the units, the axes or the origin, and %2 set this before that.</source>
        <translation>%1更改了单位、坐标轴或原点，而%2在此之前设置了这一项。</translation>
    </message>
    <message>
        <source>%1 changed the calendar, and %2 set this before that.</source>
        <translation>%1更改了历法，而%2在此之前设置了这一项。</translation>
    </message>
    <message>
        <source>%1 moved the site across the equator, and %2 set this before that.</source>
        <translation>%1把站点移到了赤道另一侧，而%2在此之前设置了这一项。</translation>
    </message>
    <message>
        <source>%1 renamed the layer %3, and %2 set this before that.</source>
        <translation>%1重命名了层 %3，而%2在此之前设置了这一项。</translation>
    </message>
    <message>
        <source>%1 renumbered the priorities, and %2 set this before that.</source>
        <translation>%1重新编排了优先级，而%2在此之前设置了这一项。</translation>
    </message>
    <message>
        <source>%1 seems to have given its id to another item, and %2 set something in it.</source>
        <translation>%1似乎把它的标识符给了另一项，而%2修改了它。</translation>
    </message>
    <message>
        <source>%1 seems to have given an id that this names to another item, and %2 set this before that.</source>
        <translation>%1似乎把此处引用的标识符给了另一项，而%2在此之前设置了这一项。</translation>
    </message>
    <message>
        <source>%1 changed a value's kind, unit or range, and %2 set this before that.</source>
        <translation>%1更改了某个数值的类型、单位或范围，而%2在此之前设置了这一项。</translation>
    </message>
    <message>
        <source>%1 changed what %3 comes during, and %2 set this before that.</source>
        <translation>%1更改了 %3 所伴随的天气，而%2在此之前设置了这一项。</translation>
    </message>
    <message>
        <source>Both changed which regions lie over which.</source>
        <translation>双方都更改了区域的叠放顺序。</translation>
    </message>
    <message>
        <source>Each side's priorities are in: check the order that they give.</source>
        <translation>双方的优先级都已并入：请检查由此得到的顺序。</translation>
    </message>
    <message>
        <source>Both sides lack an item, and one has a new item that may be the same one, changed.</source>
        <translation>双方都缺少某一项，而其中一方的新项可能就是修改后的它。</translation>
    </message>
    <message>
        <source>Both sides lack %1, and one has a new item that may be the same one, changed.</source>
        <translation>双方都缺少 %1，而其中一方的新项可能就是修改后的它。</translation>
    </message>
    <message>
        <source>Each new item was kept: remove what is not wanted.</source>
        <translation>所有新项均已保留：请删除不需要的。</translation>
    </message>
    <message>
        <source>Both changed or removed one clip, and nothing says which of the new clips it has become.</source>
        <translation>双方都更改或删除了同一个片段，无法判断它变成了哪个新片段。</translation>
    </message>
    <message>
        <source>One side moved a clip to another timeline, and the other moved or removed it too.</source>
        <translation>一方把片段移到了另一条时间线，另一方也移动或删除了它。</translation>
    </message>
    <message>
        <source>Remove it where it is not wanted.</source>
        <translation>请在不需要它的地方删除它。</translation>
    </message>
    <message>
        <source>The two sides' changes do not fit together. %1</source>
        <translation>双方的修改互不相容。%1</translation>
    </message>
    <message>
        <source>The two sides differ here, and so do their common ancestors.</source>
        <translation>双方在此处不同，它们的共同祖先也不同。</translation>
    </message>
    <message>
        <source>Check which is wanted.</source>
        <translation>请确认需要哪一个。</translation>
    </message>
    <message>
        <source>Both changed the order.</source>
        <translation>双方都更改了顺序。</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Both changed it: it was %1, ours has %2, and theirs has %3.</source>
        <translation>双方都更改了它：原为 %1，我方为 %2，对方为 %3。</translation>
    </message>
    <message>
        <source>Ours</source>
        <translation>我方</translation>
    </message>
    <message>
        <source>Theirs</source>
        <translation>对方</translation>
    </message>
    <message>
        <source>theirs</source>
        <translation>对方</translation>
    </message>
    <message>
        <source>ours</source>
        <translation>我方</translation>
    </message>
    <message>
        <source>Check that it still says what was meant.</source>
        <translation>请确认它仍符合原意。</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>%1 当天</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>Lower them to 100% together, or move a weather to another layer.</source>
        <translation>请把总和降到 100% 以内，或将某种天气移到其他层。</translation>
    </message>
    <message>
        <source>Change its "min_temperature" or "max_temperature", or remove the chance.</source>
        <translation>请更改它的 "min_temperature" 或 "max_temperature"，或移除该概率。</translation>
    </message>
    <message>
        <source>Give that a chance on those dates, or change "during".</source>
        <translation>请在这些日期为后者设置概率，或更改 "during"。</translation>
    </message>
    <message>
        <source>For a range that wraps around, write it like "hour &gt; 22 or hour &lt; 4".</source>
        <translation>对于跨越起点的范围，请写成 "hour &gt; 22 or hour &lt; 4"。</translation>
    </message>
    <message>
        <source>%1 runs from %2 to %3 (%5), so it is never %4.</source>
        <translation>%1 的范围是 %2 到 %3 (%5)，不可能是 %4。</translation>
    </message>
    <message>
        <source>Name one, such as "temperature".</source>
        <translation>请填写一个，如 "temperature"。</translation>
    </message>
    <message>
        <source>Write it with a point and no unit, as in -2.5.</source>
        <translation>请使用小数点且不带单位，如 -2.5。</translation>
    </message>
    <message>
        <source>Write it like "fog &gt; 5 and not weather.rain".</source>
        <translation>请仿照 "fog &gt; 5 and not weather.rain" 书写。</translation>
    </message>
    <message>
        <source>Use one of: %1, ...</source>
        <translation>请使用以下之一：%1 等。</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Write a colour here, as "#rrggbb".</source>
        <translation>此处应为颜色，格式为 "#rrggbb"。</translation>
    </message>
    <message>
        <source>Move or remove one. For a sudden change, make the key before it a "step".</source>
        <translation>请移动或删除其中一个。若要突变，请把前一个关键帧设为阶梯（"step"）。</translation>
    </message>
    <message>
        <source>Write one amount; for two bounds, use "at_least" and "at_most".</source>
        <translation>请只写一个数值；若要上下限，请使用 "at_least" 和 "at_most"。</translation>
    </message>
    <message>
        <source>Remove "lead_minutes", "lag_minutes" and "variation".</source>
        <translation>请移除 "lead_minutes"、"lag_minutes" 和 "variation"。</translation>
    </message>
    <message>
        <source>Give it "at_least", "at_most" or both.</source>
        <translation>请设置 "at_least", "at_most" 之一或两者。</translation>
    </message>
    <message>
        <source>%1 is below "at_least".</source>
        <translation>%1 低于 "at_least"。</translation>
    </message>
    <message>
        <source>Remove "at", or choose another measure.</source>
        <translation>请删除 "at"，或另选指标。</translation>
    </message>
    <message>
        <source>Use an earlier week, or week 0 and a fixed day.</source>
        <translation>请改用更早的一周，或改用固定日期（周次 0）。</translation>
    </message>
    <message>
        <source>Give "start" and "end" their own months, or remove it.</source>
        <translation>请为 "start" 和 "end" 设置不同的月份，或将其移除。</translation>
    </message>
    <message>
        <source>Use a number from %1 to %2 (%3).</source>
        <translation>请使用 %1 至 %2 (%3) 之间的数字。</translation>
    </message>
    <message>
        <source>The range [%1, %2] runs backwards.</source>
        <translation>范围 [%1, %2] 的顺序颠倒了。</translation>
    </message>
    <message>
        <source>%1 is below "min_temperature".</source>
        <translation>%1 低于 "min_temperature"。</translation>
    </message>
    <message>
        <source>Remove "hold", or the timeline's "start" so that the game starts it.</source>
        <translation>请移除 "hold"，或移除时间线的 "start"，改由游戏启动。</translation>
    </message>
    <message>
        <source>Use "every_days", or remove "start".</source>
        <translation>请改用 "every_days"，或移除 "start"。</translation>
    </message>
    <message>
        <source>Give it a "start", or use "loop_seconds".</source>
        <translation>请为它设置 "start"，或改用 "loop_seconds"。</translation>
    </message>
    <message>
        <source>Remove "yearly" or "every_days".</source>
        <translation>请移除 "yearly" 或 "every_days"。</translation>
    </message>
    <message>
        <source>Only a day's keys can follow sunrise, noon or sunset.</source>
        <translation>只有日曲线的关键帧才能跟随日出、正午或日落。</translation>
    </message>
    <message>
        <source>The interpolation is unknown.</source>
        <translation>插值方式未知。</translation>
    </message>
    <message>
        <source>The list names it twice.</source>
        <translation>它在列表中出现了两次。</translation>
    </message>
    <message>
        <source>The value is read-only.</source>
        <translation>该数值是只读的。</translation>
    </message>
    <message>
        <source>It names a weather that does not exist.</source>
        <translation>它引用了不存在的天气。</translation>
    </message>
    <message>
        <source>Only a clip's amounts have keys.</source>
        <translation>只有片段的作用量才有关键帧。</translation>
    </message>
    <message>
        <source>The value is no response.</source>
        <translation>该数值不是响应。</translation>
    </message>
    <message>
        <source>The regions are not in order of priority and id.</source>
        <translation>区域没有按优先级和标识符排序。</translation>
    </message>
    <message>
        <source>A storm needs a radius.</source>
        <translation>风暴需要半径。</translation>
    </message>
    <message>
        <source>The timelines are not in order of priority.</source>
        <translation>时间线没有按优先级排序。</translation>
    </message>
    <message>
        <source>The clock is unknown.</source>
        <translation>时钟未知。</translation>
    </message>
    <message>
        <source>The region shares its climate with another.</source>
        <translation>该区域与另一区域共用气候。</translation>
    </message>
    <message>
        <source>The kind is unknown.</source>
        <translation>类型未知。</translation>
    </message>
    <message>
        <source>Up, north and east do not lie along x, y and z, one each.</source>
        <translation>上、北、东没有分别位于 x、y、z 轴上。</translation>
    </message>
    <message>
        <source>An angle must run from 0 to a whole turn of 1 or more.</source>
        <translation>角度必须从 0 到一整圈，且一整圈不小于 1。</translation>
    </message>
    <message>
        <source>Run "almanac check" on the project, and export the pack again.</source>
        <translation>请对项目运行 "almanac check"，然后重新导出数据包。</translation>
    </message>
    <message>
        <source>%1 is not from %2 to %3.</source>
        <translation>%1 不在 %2 至 %3 之间。</translation>
    </message>
    <message>
        <source>It names number %1, counting from 0, of only %2.</source>
        <translation>它引用了第 %1 项（从 0 起），但总共只有 %2 项。</translation>
    </message>
    <message>
        <source>It holds %1 items, not %2 to %3.</source>
        <translation>它有 %1 项，而应为 %2 至 %3 项。</translation>
    </message>
    <message>
        <source>Two have one name.</source>
        <translation>有两项同名。</translation>
    </message>
    <message>
        <source>A name is empty, too long, or holds a zero byte.</source>
        <translation>有名称为空、过长或含有零字节。</translation>
    </message>
    <message>
        <source>Export the pack again, and copy it whole and as binary.</source>
        <translation>请重新导出数据包，并以二进制方式完整复制。</translation>
    </message>
    <message>
        <source>Update the Almanac runtime, or export the pack with the editor that matches it.</source>
        <translation>请更新 Almanac 运行库，或用与之匹配的编辑器导出数据包。</translation>
    </message>
    <message>
        <source>This is only a Git LFS pointer.</source>
        <translation>这只是 Git LFS 的指针。</translation>
    </message>
    <message>
        <source>Run git lfs pull.</source>
        <translation>请运行 git lfs pull。</translation>
    </message>
    <message>
        <source>This is not a pack: it lacks the identifier "ALMP".</source>
        <translation>这不是数据包：缺少标识 "ALMP"。</translation>
    </message>
    <message>
        <source>Export the project as a pack (.almpack), and load that.</source>
        <translation>请把项目导出为数据包（.almpack）再加载。</translation>
    </message>
    <message>
        <source>The pack is cut short, at %1 bytes.</source>
        <translation>数据包不完整，只有 %1 字节。</translation>
    </message>
    <message>
        <source>The pack is cut short: it has %1 bytes, and should have %2.</source>
        <translation>数据包不完整：有 %1 字节，而应有 %2 字节。</translation>
    </message>
    <message>
        <source>The pack is damaged: it has %1 bytes, and should have %2.</source>
        <translation>数据包已损坏：有 %1 字节，而应有 %2 字节。</translation>
    </message>
    <message>
        <source>The pack has %1 bytes, and the limit is %2.</source>
        <translation>数据包有 %1 字节，而上限为 %2。</translation>
    </message>
    <message>
        <source>Use fewer regions or keys, or split the world into several projects.</source>
        <translation>请减少区域或关键帧，或把世界拆分为多个项目。</translation>
    </message>
    <message>
        <source>The pack is damaged: its bytes do not match its checksum.</source>
        <translation>数据包已损坏：内容与校验和不符。</translation>
    </message>
    <message>
        <source>The pack has format version %1, and this runtime knows up to version %2.</source>
        <translation>数据包的格式版本为 %1，而此运行库最高支持版本 %2。</translation>
    </message>
    <message>
        <source>The pack has climate model version %1, and this runtime knows up to version %2.</source>
        <translation>数据包的气候模型版本为 %1，而此运行库最高支持版本 %2。</translation>
    </message>
    <message>
        <source>The pack is damaged: its tables are malformed.</source>
        <translation>数据包已损坏：其中的表格式有误。</translation>
    </message>
    <message>
        <source>Load another save, or carry on from the project's start.</source>
        <translation>请加载其他存档，或从项目的起点继续。</translation>
    </message>
    <message>
        <source>These bytes are not a state that Almanac saved.</source>
        <translation>这些数据不是 Almanac 保存的状态。</translation>
    </message>
    <message>
        <source>It is cut short or damaged: its size or checksum does not match.</source>
        <translation>它不完整或已损坏：大小或校验和不符。</translation>
    </message>
    <message>
        <source>It has format %1, and this runtime reads format %2.</source>
        <translation>它的格式为 %1，而此运行库读取格式 %2。</translation>
    </message>
    <message>
        <source>Update the game's Almanac runtime.</source>
        <translation>请更新游戏的 Almanac 运行库。</translation>
    </message>
    <message>
        <source>It holds a number that is out of range.</source>
        <translation>其中有数字超出范围。</translation>
    </message>
    <message>
        <source>This is not a recording of play.</source>
        <translation>这不是游玩录制。</translation>
    </message>
    <message>
        <source>Choose a recording that the Live link panel saved.</source>
        <translation>请选择由“实时连接”面板保存的录制。</translation>
    </message>
    <message>
        <source>A newer Almanac made this recording.</source>
        <translation>这段录制由更新版本的 Almanac 生成。</translation>
    </message>
    <message>
        <source>Open it in that one.</source>
        <translation>请用那个版本打开。</translation>
    </message>
    <message>
        <source>Write a number and a unit (ms, s, m, h or d), as in 30s, 10m, 1.5h or 1d.</source>
        <translation>请写数字加单位（ms、s、m、h 或 d），如 30s、10m、1.5h 或 1d。</translation>
    </message>
    <message>
        <source>%1 is negative.</source>
        <translation>%1 是负数。</translation>
    </message>
    <message>
        <source>%1 is not a duration.</source>
        <translation>%1 不是时长。</translation>
    </message>
    <message>
        <source>%1 could be minutes or months.</source>
        <translation>%1 可能是分钟，也可能是月。</translation>
    </message>
    <message>
        <source>%1 has no unit.</source>
        <translation>%1 没有单位。</translation>
    </message>
    <message>
        <source>%1 is longer than the clock can count.</source>
        <translation>%1 超出了时钟能计量的长度。</translation>
    </message>
    <message>
        <source>%1 is shorter than a millisecond.</source>
        <translation>%1 不足一毫秒。</translation>
    </message>
    <message>
        <source>Give a time from 00:00 to %1.</source>
        <translation>请输入 00:00 至 %1 之间的时间。</translation>
    </message>
    <message>
        <source>Write year, month, day, with a month from 1 to %1.</source>
        <translation>请按年、月、日书写，月份为 1 至 %1。</translation>
    </message>
    <message>
        <source>%1 names day %2 of %3, which does not exist.</source>
        <translation>%1 中的%3第 %2 日不存在。</translation>
    </message>
    <message>
        <source>Give a day from 1 to %1.</source>
        <translation>请输入 1 至 %1 之间的日期。</translation>
    </message>
    <message>
        <source>%1 has more than 59 minutes or seconds.</source>
        <translation>%1 的分或秒超过了 59。</translation>
    </message>
    <message>
        <source>Give each from 00 to 59.</source>
        <translation>两者都应在 00 至 59 之间。</translation>
    </message>
    <message>
        <source>%1 has am or pm, which need an hour from 1 to 12 in a day of 24.</source>
        <translation>%1 带有 am 或 pm，这要求一天有 24 小时，且小时在 1 至 12 之间。</translation>
    </message>
    <message>
        <source>Count the hours from midnight, as in 18:00.</source>
        <translation>请从午夜起算小时，如 18:00。</translation>
    </message>
    <message>
        <source>Write it year first, as in 0001-01-01T00:00, optionally with Z or an offset.</source>
        <translation>请以年份开头，例如 0001-01-01T00:00，可附加 Z 或偏移。</translation>
    </message>
    <message>
        <source>Write it year first, as in 2026-10-31T18:00, optionally with Z or -05:00.</source>
        <translation>请以年份开头，例如 2026-10-31T18:00，可附加 Z 或 -05:00。</translation>
    </message>
    <message>
        <source>Write the offset as in +05:30.</source>
        <translation>请把时差写成 +05:30 这样的形式。</translation>
    </message>
    <message>
        <source>Write it year first, as in 0001-01-01, with no time.</source>
        <translation>请以年份开头，例如 0001-01-01，不带时刻。</translation>
    </message>
    <message>
        <source>Write it year first, as in 2026-10-31, with no time.</source>
        <translation>请以年份开头，例如 2026-10-31，不带时刻。</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Weathers</source>
        <translation>天气</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Timelines</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水域</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>岸线</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>河道</translation>
    </message>
    <message>
        <source>%1 has no value.</source>
        <translation>%1 没有值。</translation>
    </message>
    <message>
        <source>Write KEY=VALUE.</source>
        <translation>请写成 KEY=VALUE。</translation>
    </message>
    <message>
        <source>This format has no option %1.</source>
        <translation>此格式没有选项 %1。</translation>
    </message>
    <message>
        <source>%1 is not a choice.</source>
        <translation>%1 不是可选值。</translation>
    </message>
    <message>
        <source>Cannot read the file: it is larger than %1 MB.</source>
        <translation>无法读取文件：文件大于 %1 MB。</translation>
    </message>
    <message>
        <source>Install Git LFS, and run "git lfs pull" in the repository.</source>
        <translation>请安装 Git LFS，并在仓库中运行 "git lfs pull"。</translation>
    </message>
    <message>
        <source>Cannot write the file: it is a folder, a device or a pipe.</source>
        <translation>无法写入文件：这是文件夹、设备或管道。</translation>
    </message>
    <message>
        <source>Give one station, or fewer years.</source>
        <translation>请只提供一个测站，或减少年数。</translation>
    </message>
    <message>
        <source>Put Almanac's plugins in %1.</source>
        <translation>请把 Almanac 的插件放到 %1。</translation>
    </message>
    <message>
        <source>No plugin exports the format "%1".</source>
        <translation>没有插件能导出格式 "%1"。</translation>
    </message>
    <message>
        <source>No plugin imports the format "%1".</source>
        <translation>没有插件能导入格式 "%1"。</translation>
    </message>
    <message>
        <source>Skipped this plugin: it implements %1, not %2.</source>
        <translation>已跳过此插件：它实现的是 %1，而不是 %2。</translation>
    </message>
    <message>
        <source>Skipped this plugin: %1.</source>
        <translation>已跳过此插件：%1。</translation>
    </message>
    <message>
        <source>Skipped this plugin: another one exports "%1" already.</source>
        <translation>已跳过此插件：已有其他插件导出 "%1"。</translation>
    </message>
    <message>
        <source>Skipped this plugin: its format "%1" has no function to write it.</source>
        <translation>已跳过此插件：它的格式 "%1" 没有写入函数。</translation>
    </message>
    <message>
        <source>Skipped this plugin: another one imports "%1" already.</source>
        <translation>已跳过此插件：已有其他插件导入 "%1"。</translation>
    </message>
    <message>
        <source>Skipped this plugin: its format "%1" has no function to read it.</source>
        <translation>已跳过此插件：它的格式 "%1" 没有读取函数。</translation>
    </message>
    <message>
        <source>Edit them to taste.</source>
        <translation>可按需要修改。</translation>
    </message>
    <message>
        <source>The file does not say where the station is.</source>
        <translation>文件没有说明测站的位置。</translation>
    </message>
    <message>
        <source>%1: %2 is not a number from -%3 to %3.</source>
        <translation>%1：%2 不是 -%3 到 %3 之间的数。</translation>
    </message>
    <message>
        <source>Give degrees, negative for south and west.</source>
        <translation>请输入度数，南纬和西经为负。</translation>
    </message>
    <message>
        <source>The station and the project lie in different hemispheres, so the climate was moved by half a year, to keep summer in summer.</source>
        <translation>气象站与项目位于不同的半球，因此气候已平移半年，使夏季仍在夏季。</translation>
    </message>
    <message>
        <source>Imported climate</source>
        <translation>导入的气候</translation>
    </message>
    <message>
        <source>This is not an object.</source>
        <translation>这不是对象。</translation>
    </message>
    <message>
        <source>Write it as {"key": ...}.</source>
        <translation>请写成 {"key": ...}。</translation>
    </message>
    <message>
        <source>This key is given twice, in two spellings.</source>
        <translation>此键以两种拼写出现了两次。</translation>
    </message>
    <message>
        <source>Remove one.</source>
        <translation>请删除其中一个。</translation>
    </message>
    <message>
        <source>Write that instead.</source>
        <translation>请改写为该形式。</translation>
    </message>
    <message>
        <source>%1 is not true or false.</source>
        <translation>%1 不是 true 或 false。</translation>
    </message>
    <message>
        <source>%1 is not text in quotes.</source>
        <translation>%1 不是带引号的文本。</translation>
    </message>
    <message>
        <source>%1 is not a vector.</source>
        <translation>%1 不是向量。</translation>
    </message>
    <message>
        <source>Write it as [X, Y, Z].</source>
        <translation>请写成 [X, Y, Z]。</translation>
    </message>
    <message>
        <source>Its shape is not clear.</source>
        <translation>它的形状不明确。</translation>
    </message>
    <message>
        <source>Give "location", and either "extent" (half a box's size) or "radius".</source>
        <translation>请提供 "location"，以及 "extent"（长方体尺寸的一半）或 "radius" 之一。</translation>
    </message>
    <message>
        <source>Another volume is called %1 too.</source>
        <translation>另一个体积也叫 %1。</translation>
    </message>
    <message>
        <source>Rename one in the level.</source>
        <translation>请在关卡中重命名其中一个。</translation>
    </message>
    <message>
        <source>The key %1 was not read.</source>
        <translation>未读取键 %1。</translation>
    </message>
    <message>
        <source>If it matters, check its spelling.</source>
        <translation>如果它很重要，请检查拼写。</translation>
    </message>
    <message>
        <source>Volumes: %1 new, %2 moved with their climates kept.</source>
        <translation>体积：新增 %1 个，移动 %2 个并保留其气候。</translation>
    </message>
    <message>
        <source>The text is not UTF-8 or UTF-16.</source>
        <translation>文本不是 UTF-8 或 UTF-16 编码。</translation>
    </message>
    <message>
        <source>Save it as UTF-8.</source>
        <translation>请另存为 UTF-8。</translation>
    </message>
    <message>
        <source>This is not a list of 1 to 100,000 volumes.</source>
        <translation>这不是包含 1 至 100,000 个体积的列表。</translation>
    </message>
    <message>
        <source>Write it as [{"name": ..., "location": ..., "extent": ...}].</source>
        <translation>请写成 [{"name": ..., "location": ..., "extent": ...}]。</translation>
    </message>
    <message>
        <source>Export the level again as glTF 2, or take it out of the preview.</source>
        <translation>请把关卡重新导出为 glTF 2，或将它从预览中移除。</translation>
    </message>
    <message>
        <source>%1x%2 is out of range</source>
        <translation>%1x%2 超出范围</translation>
    </message>
    <message>
        <source>Keep each side from %1 to %2 pixels.</source>
        <translation>每边请保持在 %1 至 %2 像素之间。</translation>
    </message>
    <message>
        <source>3D cannot start.</source>
        <translation>3D 无法启动。</translation>
    </message>
    <message>
        <source>%1 refused a shader, so the picture would be wrong.</source>
        <translation>%1 拒绝了一个着色器，因此图片会出错。</translation>
    </message>
    <message>
        <source>Choose another back end with QSG_RHI_BACKEND, or install a newer driver.</source>
        <translation>请用 QSG_RHI_BACKEND 选择其他后端，或安装较新的驱动。</translation>
    </message>
    <message>
        <source>the sheet would have over 200 million pixels</source>
        <translation>拼图将超过 2 亿像素</translation>
    </message>
    <message>
        <source>Choose smaller cells.</source>
        <translation>请选择更小的单元格。</translation>
    </message>
</context>
</TS>
