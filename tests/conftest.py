def pytest_addoption(parser):
    parser.addoption("--draws", type=int, default=24, help="draws of each template in the bank")
