{
  "format": "duskward plugin signature",
  "version": 1,
  "mod": "my_mod",
  "key": "25bda5fc74f55d3d2a698dbed9b6c4b00c062d8bf6a19d8caf9f79d26219473c",
  "signature": "e6a4671681a322341696a9359f977c80e4ed982d0ee9de799cc802bc743368967f55de95188a4dd54abdcf3f7c2110f3a7d33a8d08d375341f549aab6b8ef40f"
}
