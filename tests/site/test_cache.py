import os
import time

from aicourse.site import cache


def test_a_folder_is_removed_after_eight_days_without_use(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "user_cache_path", lambda _: tmp_path)
    ages = {"last week's": 7.5, "older": 8.5, "older, but wanted today": 8.5}
    caches = {name: cache.Cache(name) for name in ages}
    for name, days in ages.items():
        caches[name].put("key", name)
        os.utime(caches[name].folder, (time.time() - days * cache.DAY,) * 2)

    cache.Cache("older, but wanted today")
    kept = [each.get("key") for each in caches.values()]
    assert kept == ["last week's", None, "older, but wanted today"]
