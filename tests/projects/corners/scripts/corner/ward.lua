return {
  on_incoming = function(self, hurt)
    hurt:multiply("amount", self.params.factor)
    hurt:percent("amount", -self.params.share)
  end,
}
