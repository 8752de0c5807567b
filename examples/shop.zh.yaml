suite: 青禾市集
url: http://127.0.0.1:${port}/?lang=zh&switches=${switches}
variables:
  port: "4173"
  switches: ""
  user: demo
  password: sprout123

cases:
  - name: 登录
    steps:
      - 点击“我的”
      - 在“用户名”输入“${user}”
      - 在“密码”输入“${password}”
      - 点击【登录】按钮
      - expect: 显示“你好，${user}”
      - expect: “积分”旁边的数字为 120

  - name: 登录校验
    steps:
      - 点击“我的”
      - 点击【登录】按钮
      - expect: 提示“请输入用户名”
      - 在“用户名”输入“${user}”
      - 在“密码”输入“not-${password}”
      - 按回车
      - expect: 提示“用户名或密码错误”

  - name: 搜索
    steps:
      - 在“搜索商品”输入“茶”
      - 按回车
      - expect: 显示“找到 2 件商品”
      - expect: 显示“茉莉花茶”
      - expect: 不显示“香蕉”
      - 清空“搜索商品”
      - 按回车
      - 滚动到“柠檬”
      - expect: 显示“柠檬”

  - name: 加入购物车
    steps:
      - 点击“香蕉”旁边的“加购”
      - expect: 提示“已加入购物车”
      - expect: “购物车”旁边的数字为 1
      - 点击“黑巧克力”旁边的“加购”
      - expect: “购物车”旁边的数字为 2

  - name: 收藏商品
    steps:
      - 点击「草莓」
      - expect: 显示「今晨采摘，颗颗香甜」
      - expect: 显示「￥6.50」
      - 点击「收藏」
      - expect: 显示「已收藏」

  - name: 修改数量
    setup: &two-items
      - 点击“草莓”旁边的“加购”
      - 点击“牛油果”旁边的“加购”
      - 点击“购物车”
    steps:
      - 点击“牛油果”旁边的“增加”
      - expect: “商品金额”旁边的数字为 6.50 + 2 * 4.80
      - expect: “合计”旁边的数字为 16.10

  - name: 使用优惠券
    setup: &one-item
      - 点击“酸种面包”旁边的“加购”
      - 点击“购物车”
    steps:
      - 记住“合计”旁边的数字为 before
      - 在“优惠码”输入“STALE9”
      - 点击“使用”
      - expect: 提示“优惠码无效”
      - 在“优惠码”输入“FRESH3”
      - 点击“使用”
      - expect: 提示“优惠券已生效”
      - expect: “合计”旁边的数字为 ${before} - 3

  - name: 删除商品
    setup: *two-items
    steps:
      - 点击“牛油果”旁边的“删除”
      - expect: 显示“确定要删除牛油果吗？”
      - 点击“取消”
      - expect: 显示“牛油果”
      - 点击“草莓”旁边的“删除”
      - 点击“确定”
      - expect: 提示“已删除”
      - expect: 不显示“草莓”

  - name: 下单
    setup: *one-item
    steps:
      - 点击“去结算”
      - 在“收货人”输入“${user}”
      - 在“手机号”输入“555 0100”
      - 在“详细地址”输入“果园路 1 号”
      - 点击“极速达”
      - expect: “提交订单”不可用
      - 点击“我已阅读并同意购买条款”旁边的复选框
      - expect: “提交订单”可用
      - 点击“提交订单”
      - expect: 显示“下单成功”
      - expect: “合计”旁边的数字为 7.20 + 5
      - expect: 显示“发送成功”
      - 等待 2 秒 # 银行仍可能拒付。
      - expect: 显示“已支付”

  - name: 编辑资料
    setup: &signed-in
      - 点击“我的”
      - 在“用户名”输入“${user}”
      - 在“密码”输入“${password}”
      - 点击【登录】按钮
      - expect: 显示“修改昵称” # 这样登录出问题时，失败分析中只算一个原因。
    steps:
      - 点击“订单通知”旁边的开关
      - expect: “订单通知”已选中
      - 点击“修改昵称”
      - 在“昵称”输入“草莓爱好者”
      - 点击“保存”
      - expect: 提示“昵称已保存”
      - expect: 不显示“服务器出错了”
      - 刷新页面
      - expect: 显示“你好，草莓爱好者”

  - name: 每日签到
    setup: *signed-in
    steps:
      - 点击“福利”
      - 记住“当前积分”旁边的数字为 points
      - 点击“签到领积分”
      - expect: 提示“+15 积分” # 只显示一秒的轻提示。
      - expect: “当前积分”旁边的数字为 ${points} + 15
      - expect: “签到领积分”不可用

  - name: 账单地址
    setup: *signed-in
    steps:
      - 点击“账单地址”
      - expect: 显示“账单地址”
      - 在“详细地址”输入“金融街 2 号”
      - 在“城市”输入“杭州”
      - 点击“保存”
      - expect: 出现“地址已保存”
      - 返回
      - 点击“账单地址”
      - expect: “详细地址”的值为“金融街 2 号”
