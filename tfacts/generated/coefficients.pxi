# Written by `make generate` from symbolic/. Do not edit.


cdef inline vec exp_core(vec v) noexcept nogil:
    """(exp(r) - 1 - r) / r**2, on [-0.3467, 0.3467]"""
    cdef vec p, q, w = v * v
    if DOUBLE:
        p = splat(2.762012275502573e-07)
        p = fma(p, w, splat(2.4801521223491958e-05))
        p = fma(p, w, splat(0.0013888888917260632))
        p = fma(p, w, splat(0.04166666666662403))
        q = splat(2.5105245845597674e-08)
        q = fma(q, w, splat(2.7557255330683724e-06))
        q = fma(q, w, splat(0.0001984126987487566))
        q = fma(q, w, splat(0.008333333333326119))
        p = fma(q, v, p)
        return fma(fma(p, v, splat(0.1666666666666667)), v, splat(0.5000000000000001))
    p = splat(0.0013933676227072776)
    p = fma(p, v, splat(0.008363197377014202))
    p = fma(p, v, splat(0.04166646468140099))
    p = fma(p, v, splat(0.16666576872119707))
    p = fma(p, v, splat(0.5000000013491729))
    return p


cdef inline vec exp_residual_core(vec v) noexcept nogil:
    """(exp(r) - 1 - r - r**2 / 2) / r**3, on [-0.3467, 0.3467]"""
    cdef vec p, q, w = v * v
    if DOUBLE:
        p = splat(2.5100411773634804e-08)
        p = fma(p, w, splat(2.755726840452815e-06))
        p = fma(p, w, splat(0.00019841269863089502))
        p = fma(p, w, splat(0.008333333333330055))
        q = splat(2.0914707501842957e-09)
        q = fma(q, w, splat(2.755727359363045e-07))
        q = fma(q, w, splat(2.4801587325586893e-05))
        q = fma(q, w, splat(0.0013888888888883737))
        p = fma(q, v, p)
        return fma(fma(p, v, splat(0.04166666666666667)), v, splat(0.16666666666666669))
    p = splat(0.00019891019450909053)
    p = fma(p, v, splat(0.0013926205855207725))
    p = fma(p, v, splat(0.00833331089900162))
    p = fma(p, v, splat(0.041666554475935674))
    p = fma(p, v, splat(0.16666666681651107))
    return p


cdef inline vec exp2_core(vec v) noexcept nogil:
    """(2**r - 1) / r, on [-0.625, 0.5001]"""
    cdef vec p, q, w = v * v
    if DOUBLE:
        p = splat(4.2851213136075494e-10)
        p = fma(p, w, splat(1.0179171889263909e-07))
        p = fma(p, w, splat(1.5252731285216812e-05))
        p = fma(p, w, splat(0.0013333558148801604))
        p = fma(p, w, splat(0.0555041086648138))
        q = splat(7.0718327870321845e-09)
        q = fma(q, w, splat(1.3215445788516174e-06))
        q = fma(q, w, splat(0.0001540353043812306))
        q = fma(q, w, splat(0.009618129107607419))
        p = fma(q, v, p)
        return fma(fma(p, v, splat(0.24022650695910103)), v, splat(0.6931471805599454))
    p = splat(0.00014913276152950925)
    p = fma(p, v, splat(0.001339694653312205))
    p = fma(p, v, splat(0.009619718389425927))
    p = fma(p, v, splat(0.055503419568106324))
    p = fma(p, v, splat(0.24022641318077062))
    p = fma(p, v, splat(0.6931471922768755))
    return p


cdef inline vec log_core(vec v) noexcept nogil:
    """(2 atanh(s) - 2 s) / s**3, in s**2, on [0, 0.1112]"""
    cdef vec p, q, w = v * v
    if DOUBLE:
        p = splat(0.08791480853897765)
        p = fma(p, w, splat(0.13313937302152862))
        p = fma(p, w, splat(0.18181788940125213))
        p = fma(p, w, splat(0.28571428566998797))
        q = splat(0.1618297415052277)
        q = fma(q, w, splat(0.12002958160074986))
        q = fma(q, w, splat(0.15385583288557264))
        q = fma(q, w, splat(0.22222222727868424))
        p = fma(q, v, p)
        return fma(fma(p, v, splat(0.4000000000001503)), v, splat(0.6666666666666666))
    p = splat(0.23243819458817844)
    p = fma(p, v, splat(0.21702387346859575))
    p = fma(p, v, splat(0.2859263865448455))
    p = fma(p, v, splat(0.39999700332921023))
    p = fma(p, v, splat(0.6666666734045746))
    return p


cdef inline vec mills_core(vec v) noexcept nogil:
    """((a + 1) Q(a) exp(a**2 / 2) - 1/2) / s, in s - 1/2, with s = a / (a + 4), on [-0.5, (0.268, 0.4062)]"""
    cdef vec p, q, w = v * v
    if DOUBLE:
        p = splat(-0.004301813011430832)
        p = fma(p, w, splat(0.012704621435132329))
        p = fma(p, w, splat(-0.015302226499454738))
        p = fma(p, w, splat(0.010586075818166198))
        p = fma(p, w, splat(-0.0021302544953696145))
        p = fma(p, w, splat(-0.007250755723618817))
        p = fma(p, w, splat(0.013800093719608697))
        p = fma(p, w, splat(8.253655657391473e-05))
        p = fma(p, w, splat(-0.12548595083953892))
        p = fma(p, w, splat(0.7026597465320802))
        p = fma(p, w, splat(0.6620505484863726))
        q = splat(-0.0015614639800477206)
        q = fma(q, w, splat(0.009723526143774463))
        q = fma(q, w, splat(-0.020524009919251372))
        q = fma(q, w, splat(0.0306849157842518))
        q = fma(q, w, splat(-0.04171849651477787))
        q = fma(q, w, splat(0.05943880738247702))
        q = fma(q, w, splat(-0.09686158589376949))
        q = fma(q, w, splat(0.17785238639016715))
        q = fma(q, w, splat(-0.2574092543256303))
        q = fma(q, w, splat(-0.8664952721162523))
        p = fma(q, v, p)
        return fma(fma(p, v, splat(-0.27502673534548117)), v, splat(-0.05589358698031064))
    p = splat(0.01674119104423644)
    p = fma(p, w, splat(-0.12786961654841325))
    p = fma(p, w, splat(0.7027766795057562))
    p = fma(p, w, splat(0.6620486127993183))
    q = splat(-0.059055946725854534)
    q = fma(q, w, splat(0.17415737837339246))
    q = fma(q, w, splat(-0.2573249074903541))
    q = fma(q, w, splat(-0.8664945675159046))
    p = fma(q, v, p)
    return fma(fma(p, v, splat(-0.2750267488820472)), v, splat(-0.05589358181668779))


cdef inline vec sin_core(vec v) noexcept nogil:
    """(sin(r) - r) / r**3, in r**2, on [0, 0.64]"""
    cdef vec p, q, w = v * v
    if DOUBLE:
        p = splat(1.5912871368555095e-10)
        p = fma(p, v, splat(-2.5051057508795905e-08))
        p = fma(p, v, splat(2.7557315739226986e-06))
        p = fma(p, v, splat(-0.00019841269836045036))
        p = fma(p, v, splat(0.008333333333330467))
        p = fma(p, v, splat(-0.16666666666666663))
        return p
    p = splat(2.723849536589606e-06)
    p = fma(p, v, splat(-0.00019839996998768757))
    p = fma(p, v, splat(0.008333331705663053))
    p = fma(p, v, splat(-0.16666666663413207))
    return p


cdef inline vec cos_core(vec v) noexcept nogil:
    """(cos(r) - 1) / r**2, in r**2, on [0, 0.64]"""
    cdef vec p, q, w = v * v
    if DOUBLE:
        p = splat(-1.1364163756536547e-11)
        p = fma(p, v, splat(2.087582046911372e-09))
        p = fma(p, v, splat(-2.7557315140413675e-07))
        p = fma(p, v, splat(2.4801587292444204e-05))
        p = fma(p, v, splat(-0.0013888888888879138))
        p = fma(p, v, splat(0.04166666666666663))
        p = fma(p, v, splat(-0.5))
        return p
    p = splat(2.4451248312689706e-05)
    p = fma(p, v, splat(-0.0013887490719005195))
    p = fma(p, v, splat(0.041666648790456715))
    p = fma(p, v, splat(-0.49999999964271996))
    return p


cdef inline vec atan_core(vec v) noexcept nogil:
    """(atan(r) - r) / r**3, in r**2, on [0, 1]"""
    cdef vec p, q, w = v * v
    if DOUBLE:
        p = splat(-0.0002047228449238937)
        p = fma(p, w, splat(-0.003552058629716547))
        p = fma(p, w, splat(-0.015671636995656543))
        p = fma(p, w, splat(-0.031379046544951064))
        p = fma(p, w, splat(-0.04262985730644524))
        p = fma(p, w, splat(-0.05258206977515918))
        p = fma(p, w, splat(-0.06666571116309021))
        p = fma(p, w, splat(-0.09090908632998367))
        p = fma(p, w, splat(-0.14285714285420378))
        q = splat(1.8560948007510396e-05)
        q = fma(q, w, splat(0.0010705283915803199))
        q = fma(q, w, splat(0.008471897649490865))
        q = fma(q, w, splat(0.023831884941536995))
        q = fma(q, w, splat(0.037553839957608456))
        q = fma(q, w, splat(0.04738648786275643))
        q = fma(q, w, splat(0.05881552238667051))
        q = fma(q, w, splat(0.07692299608538965))
        q = fma(q, w, splat(0.11111111095189265))
        p = fma(q, v, p)
        return fma(fma(p, v, splat(0.1999999999999784)), v, splat(-0.3333333333333333))
    p = splat(-0.0024470311884600485)
    p = fma(p, w, splat(-0.03627017419691282))
    p = fma(p, w, splat(-0.08673170869108882))
    p = fma(p, w, splat(-0.14279110915781523))
    q = splat(0.013750284157225607)
    q = fma(q, w, splat(0.06284360910838284))
    q = fma(q, w, splat(0.11037994282215516))
    p = fma(q, v, p)
    return fma(fma(p, v, splat(0.19999765998568908)), v, splat(-0.3333333195079798))


cdef inline vec erf_core(vec v) noexcept nogil:
    """erf(r) / r - 1, in r**2, on [0, 1]"""
    cdef vec p, q, w = v * v
    if DOUBLE:
        p = splat(1.3721520406351094e-08)
        p = fma(p, w, splat(1.6447471190594618e-06))
        p = fma(p, w, splat(0.00012055295112667001))
        p = fma(p, w, splat(0.005223977607269946))
        p = fma(p, w, splat(0.1128379167094513))
        q = splat(-7.798543850549947e-10)
        q = fma(q, w, splat(-1.6208829856810202e-07))
        q = fma(q, w, splat(-1.4924740785377576e-05))
        q = fma(q, w, splat(-0.0008548325982543225))
        q = fma(q, w, splat(-0.026866170643256995))
        p = fma(q, v, p)
        return fma(fma(p, v, splat(-0.37612638903183543)), v, splat(0.12837916709551256))
    p = splat(7.882497110086663e-05)
    p = fma(p, v, splat(-0.0008018854992786387))
    p = fma(p, v, splat(0.005189311942686617))
    p = fma(p, v, splat(-0.026854328796067244))
    p = fma(p, v, splat(0.11283597463488053))
    p = fma(p, v, splat(-0.3761262690358044))
    p = fma(p, v, splat(0.12837916588150264))
    return p
